
#include "cli/commands.h"
#include "cli/option_values.h"
#include "formats/file_name.h"
#include "formats/pictures/png_file.h"
#include "formats/voxels/scene_png.h"
#include "game/rescues.h"
#include "render/game_view.h"
#include "render/ground/ground.h"
#include "render/level_scene.h"
#include <glib/gi18n.h>
#include <math.h>

enum { EYE_MAX_HEIGHT = 39, MAX_NUMBER = 30000 };

typedef struct {
    char *view, *origin, *eye, *rescue, *number;
    int scale;
    gboolean colour, wireframe;
} Options;

static void options_clear(Options *options)
{
    g_free(options->view);
    g_free(options->origin);
    g_free(options->eye);
    g_free(options->rescue);
    g_free(options->number);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* True when `text` is exactly `count` numbers with commas between, the first few of them whole. */
static bool parse_numbers(const char *text, double *numbers, unsigned count, unsigned whole_count)
{
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    if (g_strv_length(words) != count)
        return false;
    for (unsigned i = 0; i < count; i++) {
        char *end;
        numbers[i] = g_ascii_strtod(g_strstrip(words[i]), &end);
        if (end == words[i] || *end || !(fabs(numbers[i]) <= MAX_NUMBER) ||
            (i < whole_count && numbers[i] != floor(numbers[i])))
            return false;
    }
    return true;
}

static Status choose_view(const Options *options, Scene *scene, Area *area)
{
    static const char *const names[] = {"0", "1", "2", "3", [VIEW_TOP] = "top"};
    while (options->view && g_ascii_strcasecmp(options->view, names[scene->view]) != 0)
        if (++scene->view > VIEW_TOP)
            return cli_fail_printf("--view", _("“%s” is not 0, 1, 2, 3 or top"), options->view);

    *area = scene_area(scene);
    if (!options->origin)
        return STATUS_DONE;
    double origin[2];
    if (!parse_numbers(options->origin, origin, 2, 2))
        return cli_fail_printf("--origin", _("“%s” is not X,Y"), options->origin);
    if (scene->view == VIEW_TOP)
        return cli_fail_printf("--origin", _("the game has no view from the top"));
    *area = game_view_area(scene->view, (Voxel){origin[0], origin[1], 0});
    return STATUS_DONE;
}

static Status choose_level(const Options *options, const Game *game, Showing *showing)
{
    int level, city;
    if (!option_index("--rescue", options->rescue, rescues_listed(&game->levels), &level) ||
        !option_index("--number", options->number, game_city_count(game), &city))
        return STATUS_FAILED;
    if (options->rescue && options->number)
        return cli_fail_printf("--number", _("it cannot go with --rescue, which has its own city"));
    *showing = options->number ? showing_of_city(game, city, 0) : showing_of_level(game, level);
    return STATUS_DONE;
}

static Status render_map(const Options *options, const Game *game, Showing showing, const char *out)
{
    City city;
    level_open_city(&city, game, showing, 0);
    Scene scene = {.city = &city,
                   .figures_share_places = true,
                   .look = options->colour ? LOOK_COLOUR : LOOK_SPECTRUM};
    Area area;
    if (choose_view(options, &scene, &area) != STATUS_DONE)
        return STATUS_FAILED;
    Scenery scenery;
    scene_show_as_game(&scene, &scenery, game, showing_scenery(showing, game), area);
    Figure figures[PIECE_MAX_COUNT];
    scene.figures = figures;
    if (showing_has_level(showing, game)) {
        if (!options->origin)
            scene.figure_count = level_flip_marks(game, showing.level, figures);
        scene.figure_count +=
            level_figures(game, showing.level, scene.view, figures + scene.figure_count);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = scene_png(&scene, area, options->scale, &error);
    return png ? cli_write(out, png) : cli_fail("--scale", error);
}

static Status render_ground(const Options *options, const Game *game, Showing showing,
                            const char *out)
{
    double eye[4];
    if (!parse_numbers(options->eye, eye, 4, 3) || eye[2] < 0 || eye[2] > EYE_MAX_HEIGHT)
        return cli_fail_printf("--eye", _("“%s” is not X,Y,H,DEGREES with H from 0 to %d"),
                               options->eye, EYE_MAX_HEIGHT);
    if (options->view || options->origin || options->colour || options->scale != 1)
        return cli_fail_printf("--eye",
                               _("it cannot go with --view, --origin, --scale or --colour"));
    const Voxel at = voxel_of_cell(voxel_to_cell((Voxel){eye[0], eye[1], eye[2]}));
    g_autoptr(Picture) picture =
        ground_picture(game, showing, eye_in_voxel(at, eye[3]),
                       options->wireframe ? GROUND_WIREFRAME : GROUND_SOLID);
    g_autoptr(GBytes) png = png_file_encode(picture);
    return cli_write(out, png);
}

Status command_render(char **arguments)
{
    g_auto(Options) options = {.scale = 1};
    const GOptionEntry entries[] = {
        {"view", 0, 0, G_OPTION_ARG_STRING, &options.view,
         N_("One of the game’s four views, or the one from the top"), "0|1|2|3|top"},
        {"origin", 0, 0, G_OPTION_ARG_STRING, &options.origin,
         N_("Only the 240×116 pixels that the game shows for this origin"), "X,Y"},
        {"scale", 0, 0, G_OPTION_ARG_INT, &options.scale, N_("Make each pixel N×N"), "N"},
        {"colour", 0, 0, G_OPTION_ARG_NONE, &options.colour,
         N_("Draw cubes that are tinted by height"), NULL},
        {"eye", 0, 0, G_OPTION_ARG_STRING, &options.eye,
         N_("The city from the ground, seen from this cell"), N_("X,Y,H,DEGREES")},
        {"wireframe", 0, 0, G_OPTION_ARG_NONE, &options.wireframe,
         N_("With --eye, draw only the edges"), NULL},
        {"rescue", 0, 0, G_OPTION_ARG_STRING, &options.rescue,
         N_("Draw this rescue’s city, things and chasers, counting from 1"), "N"},
        {"number", 0, 0, G_OPTION_ARG_STRING, &options.number,
         N_("Draw this city, counting from 1"), "N"},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, entries, 2);
    if (!operands)
        return STATUS_FAILED;
    if (!file_name_ends_in(operands[1], ".png"))
        return cli_fail_printf(operands[1], _("the name of a picture must end in .png"));
    if (options.wireframe && !options.eye)
        return cli_fail_printf("--wireframe", _("it needs --eye"));
    g_autoptr(GameFile) file = cli_open(operands[0]);
    Showing showing;
    if (!file || choose_level(&options, game_file_game(file), &showing) != STATUS_DONE)
        return STATUS_FAILED;
    return (options.eye ? render_ground : render_map)(&options, game_file_game(file), showing,
                                                      operands[1]);
}
