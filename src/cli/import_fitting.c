#include "cli/import_fitting.h"

#include "cli/option_values.h"
#include "formats/parts/parts.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/screen_source.h"
#include "formats/voxels/city_source.h"
#include <glib/gi18n.h>

enum { FIT_CROP, FIT_SCALE, FIT_NOT_GIVEN };

static const char fit_words[] = "crop|scale", rest_words[] = "clear|keep",
                  dither_words[] = "auto|ordered|diffusion|none",
                  background_words[] = "black|white";

void fitting_clear(Fitting *fitting)
{
    char *const texts[] = {fitting->fit,        fitting->size,     fitting->height,
                           fitting->at,         fitting->rest,     fitting->crop,
                           fitting->brightness, fitting->contrast, fitting->dither,
                           fitting->background, fitting->note};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

GOptionEntry *fitting_options(Fitting *fitting, const GOptionEntry *others)
{
    const GOptionEntry own[] = {
        {"fit", 0, 0, G_OPTION_ARG_STRING, &fitting->fit,
         N_("Cut off what does not fit, or shrink it"), fit_words},
        {"size", 0, 0, G_OPTION_ARG_STRING, &fitting->size,
         N_("City: scale the longest side to N cells"), "N"},
        {"height", 0, 0, G_OPTION_ARG_STRING, &fitting->height,
         N_("City: scale a model, or a picture’s white, to N blocks"), "N"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &fitting->at, N_("City: where the low corner goes"),
         "X,Y[,H]"},
        {"rest", 0, 0, G_OPTION_ARG_STRING, &fitting->rest,
         N_("City: what becomes of the blocks that are there"), rest_words},
        {"invert", 0, 0, G_OPTION_ARG_NONE, &fitting->invert,
         N_("City: the picture’s walls are dark"), NULL},
        {"stretch", 0, 0, G_OPTION_ARG_NONE, &fitting->stretch,
         N_("City: spread the picture’s greys over the full height"), NULL},
        {"crop", 0, 0, G_OPTION_ARG_STRING, &fitting->crop,
         N_("Screen: take only these pixels of the picture"), N_("X,Y,WIDTH,HEIGHT")},
        {"brightness", 0, 0, G_OPTION_ARG_STRING, &fitting->brightness,
         N_("Screen: from -100 to 100"), "N"},
        {"contrast", 0, 0, G_OPTION_ARG_STRING, &fitting->contrast, N_("Screen: from -100 to 100"),
         "N"},
        {"dither", 0, 0, G_OPTION_ARG_STRING, &fitting->dither,
         N_("Screen: how shades between the Spectrum’s colours are drawn"), dither_words},
        {"background", 0, 0, G_OPTION_ARG_STRING, &fitting->background,
         N_("Screen: what lies round the picture and shows through it"), background_words},
    };
    GArray *all = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (; others && others->long_name; others++)
        g_array_append_vals(all, others, 1);
    g_array_append_vals(all, own, G_N_ELEMENTS(own));
    return (GOptionEntry *)g_array_free(all, FALSE);
}

static Status refuse_size(const char *path, const GError *error, bool was_placed)
{
    return cli_fail_printf(path,
                           was_placed ? _("%s; move it with --at, or add --fit crop")
                                      : _("%s; add --fit scale or --fit crop"),
                           error->message);
}

static Status import_city(Fitting *fitting, int method, City *city, const char *path, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    if (method == FIT_NOT_GIVEN && !fitting->size && !city_source_check_header(bytes, &error))
        return refuse_size(path, error, false);
    g_autoptr(CitySource) source = city_source_read(bytes, &error);
    if (!source)
        return cli_fail(path, error);
    const bool is_model = city_source_is_model(source);
    CityFit fit = city_source_unscaled(source);
    int side = 0, height = 0, keep_rest = fit.keep_rest;
    if (!option_number("--size", fitting->size, 1, CITY_SIDE, &side) ||
        !option_number("--height", fitting->height, 1, CITY_HEIGHT, &height) ||
        !option_word("--rest", fitting->rest, rest_words, &keep_rest))
        return STATUS_FAILED;
    if (method == FIT_SCALE)
        city_source_scale(source, side, height, &fit);
    else if (side || height)
        city_source_scale(source, side ? side : MAX(fit.size.x, fit.size.y),
                          height ? height : fit.size.z, &fit);
    if (!option_list("--at", fitting->at, is_model ? "X,Y[,H]" : "X,Y", 2, is_model ? 3 : 2,
                     (int *[]){&fit.at.x, &fit.at.y, &fit.at.z}))
        return STATUS_FAILED;
    fit.keep_rest = keep_rest;
    fit.invert = fitting->invert;
    fit.stretch = fitting->stretch;

    CityLoss loss = {0};
    if (method == FIT_CROP)
        loss = city_source_fit(source, &fit, city);
    else if (!city_source_fit_whole(source, &fit, city, &error))
        return refuse_size(path, error, fitting->at != NULL);
    fitting->note = city_source_describe(source, &fit, loss);
    return STATUS_DONE;
}

static Status import_screen(const Fitting *fitting, int method, Game *game, GameParts part,
                            const char *path, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ScreenSource) source = screen_source_read(bytes, &error);
    if (!source)
        return cli_fail(path, error);
    ScreenFit fit = screen_source_plain_fit(source);
    int dither = fit.dither, on_white = fit.on_white;
    const int most = SCREEN_FIT_MAX_ADJUSTMENT;
    if (!option_list("--crop", fitting->crop, _("X,Y,WIDTH,HEIGHT"), 4, 4,
                     (int *[]){&fit.crop.x, &fit.crop.y, &fit.crop.width, &fit.crop.height}) ||
        !option_number("--brightness", fitting->brightness, -most, most, &fit.brightness) ||
        !option_number("--contrast", fitting->contrast, -most, most, &fit.contrast) ||
        !option_word("--dither", fitting->dither, dither_words, &dither) ||
        !option_word("--background", fitting->background, background_words, &on_white))
        return STATUS_FAILED;
    fit.dither = dither;
    fit.on_white = on_white;
    if (method == FIT_CROP && !area_is_empty(fit.crop))
        fit.crop = screen_shaped_crop(fit.crop);
    if (!screen_source_give(source, &fit, game, part, &error))
        return cli_fail(path, error);
    return STATUS_DONE;
}

/* Names the first option that was given but means nothing for this part and file. */
static bool check_options_apply(const Fitting *fitting, GameParts part, bool is_city_source,
                                bool is_picture)
{
    const char *const for_city = _("it is for a model, height map or plan that becomes the city");
    const char *const for_relief = _("it is for a height map or plan that becomes the city");
    const char *const for_screen = _("it is for a picture that becomes a screen");
    const bool is_relief = is_city_source && is_picture,
               is_screen = part & PARTS_OF_PICTURES && is_picture;
    const struct {
        const char *name;
        bool given, applies;
        const char *cause;
    } options[] = {
        {"--fit", fitting->fit, part == PART_CITY || part & PARTS_OF_PICTURES,
         _("it is for the city and for screens")},
        {"--size", fitting->size, is_city_source, for_city},
        {"--height", fitting->height, is_city_source, for_city},
        {"--at", fitting->at, is_city_source, for_city},
        {"--rest", fitting->rest, is_city_source, for_city},
        {"--invert", fitting->invert, is_relief, for_relief},
        {"--stretch", fitting->stretch, is_relief, for_relief},
        {"--crop", fitting->crop, is_screen, for_screen},
        {"--brightness", fitting->brightness, is_screen, for_screen},
        {"--contrast", fitting->contrast, is_screen, for_screen},
        {"--dither", fitting->dither, is_screen, for_screen},
        {"--background", fitting->background, is_screen, for_screen},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        if (options[i].given && !options[i].applies) {
            cli_note(options[i].name, options[i].cause);
            return false;
        }
    return true;
}

bool fitting_check_unused(const Fitting *fitting)
{
    return check_options_apply(fitting, 0, false, false);
}

Status fitting_import(Fitting *fitting, Game *game, const char *part_name, const char *path,
                      GBytes *bytes)
{
    const GameParts part = part_first_format(part_name, NULL)->part;
    const bool is_city_source = part == PART_CITY && city_source_recognises(bytes);
    const bool is_picture = picture_file_is_readable(bytes);
    int method = FIT_NOT_GIVEN;
    if (!option_word("--fit", fitting->fit, fit_words, &method))
        return STATUS_FAILED;
    if (is_city_source || (part & PARTS_OF_PICTURES && is_picture)) {
        if (!check_options_apply(fitting, part, is_city_source, is_picture))
            return STATUS_FAILED;
        return is_city_source ? import_city(fitting, method, &game->cities[0], path, bytes)
                              : import_screen(fitting, method, game, part, path, bytes);
    }
    /* A file that cannot be read at all is the first thing to tell. */
    g_autoptr(GError) error = NULL;
    if (!part_import(game, part_name, path, bytes, &error))
        return cli_fail(path, error);
    return check_options_apply(fitting, part, false, false) ? STATUS_DONE : STATUS_FAILED;
}
