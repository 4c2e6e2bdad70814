#include "support/expected_view.h"

#include "game/attempt.h"
#include "game/sprite_edit/figure_edit.h"
#include "rules/in_memory.h"
#include "rules/place.h"
#include "spectrum/screen.h"
#include "zx/colour.h"

enum { FIGURE_MAX_COUNT = OBJECT_MAX_COUNT + THING_MAX_COUNT };

typedef struct {
    const Game *game;
    Voxel origin;
    City city;
    Figure figures[FIGURE_MAX_COUNT];
    Scene scene;
    const Figure *outlined[OBJECT_FRIEND + 1];
} Stage;

static bool is_in_silhouette(const Sprite *sprite, int x, int y)
{
    return MIN(x, y) >= 0 && MAX(x, y) < SPRITE_SIDE && sprite_pixel(sprite, x, y) != PIXEL_CLEAR;
}

static bool is_inside_silhouette(const Sprite *sprite, int x, int y)
{
    return is_in_silhouette(sprite, x - 1, y) && is_in_silhouette(sprite, x + 1, y) &&
           is_in_silhouette(sprite, x, y - 1) && is_in_silhouette(sprite, x, y + 1);
}

/* The stamp of a figure's place, with a square of one kind of pixel there and no other figure. */
static Picture *paint_square(Scene scene, Voxel at, Pixel pixel)
{
    Sprite clear = {0}, square = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            sprite_set_pixel(&clear, x, y, PIXEL_CLEAR);
            sprite_set_pixel(&square, x, y, pixel);
        }
    Figure figures[FIGURE_MAX_COUNT + 1];
    for (int i = 0; i < scene.figure_count; i++)
        figures[i] = (Figure){scene.figures[i].at, &clear};
    figures[scene.figure_count++] = (Figure){at, &square};
    scene.figures = figures;
    scene.scenery = NULL;
    scene.outlines_figures = false;
    return scene_picture(&scene, projection_stamp(scene.view, at), ZOOM_ACTUAL);
}

/* Where blocks hide the figure, draws its silhouette in paper with an edge of ink. */
static void draw_outline(Picture *picture, Area area, const Scene *scene, const Figure *figure)
{
    g_autoptr(Picture) dark = paint_square(*scene, figure->at, PIXEL_INK);
    g_autoptr(Picture) light = paint_square(*scene, figure->at, PIXEL_PAPER);
    const Sprite sprite =
        scene->outlines_figures ? sprite_with_outline(figure->sprite) : *figure->sprite;
    Sprite outline = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            Pixel pixel = PIXEL_CLEAR;
            if (picture_row(dark, y)[x] == picture_row(light, y)[x] &&
                is_in_silhouette(&sprite, x, y))
                pixel = is_inside_silhouette(&sprite, x, y) ? PIXEL_PAPER : PIXEL_INK;
            sprite_set_pixel(&outline, x, y, pixel);
        }
    const Area stamp = projection_stamp(scene->view, figure->at);
    picture_draw_sprite(picture, &outline, stamp.x - area.x, stamp.y - area.y, COLOUR_INK,
                        COLOUR_PAPER);
}

/* NULL if it is not drawn. */
static const Figure *add_figure(Stage *stage, Figure figure)
{
    const int highest = CITY_HEIGHT + (stage->game->levels.tweaks & TWEAK_ROOF_JUMP ? 1 : 0);
    if (!figure.sprite || figure.at.z > highest)
        return NULL;
    /* The world wraps: take the copy that is nearest to the origin. */
    figure.at.x = stage->origin.x + (int8_t)(figure.at.x - stage->origin.x);
    figure.at.y = stage->origin.y + (int8_t)(figure.at.y - stage->origin.y);
    stage->figures[stage->scene.figure_count] = figure;
    return &stage->figures[stage->scene.figure_count++];
}

static void add_object(Stage *stage, const State *state, int index)
{
    const Object *object = &state->objects[index];
    const Figure *figure =
        add_figure(stage, figure_of_object(stage->game, object, stage->scene.view));
    if (index == OBJECT_PLAYER || (index == OBJECT_FRIEND && object->state != FRIEND_LOST))
        stage->outlined[index] = figure;
}

static void add_thing(Stage *stage, Thing thing, const State *state, int index)
{
    const bool is_gone = state_is_gone(state, index);
    const bool is_toggled = state->toggled[index / 8] >> index % 8 & 1;
    const bool is_closed_door = thing.kind == THING_DOOR && !is_gone;
    const Cell cell = thing.cell;
    if (is_toggled != is_closed_door && city_contains(cell.x, cell.y) && cell.z < CITY_HEIGHT)
        stage->city.columns[cell.y][cell.x] ^= 1 << cell.z;
    if (!is_gone && thing.kind != THING_FLIP)
        add_figure(stage, (Figure){voxel_of_cell(cell),
                                   &stage->game->sprites[sprite_index_of_thing(thing)]});
}

static void add_own_level(Stage *stage, const Rescue *rescue, const State *state)
{
    stage->scene.figures_share_places = true;
    for (int i = state->progress.thing_count - 1; i >= 0; i--)
        add_thing(stage, rescue->things[i], state, i);
    for (int i = state_object_count(state) - 1; i >= 0; i--)
        add_object(stage, state, i);
}

static void add_classic_level(Stage *stage, const State *state)
{
    city_flip_ants(&stage->city, state->objects);
    for (int i = 0; i < OBJECT_COUNT; i++)
        add_object(stage, state, i);
}

/* Black and white. With `coloured`, also gives the painter's own, which has no silhouettes. */
static Picture *paint_view(const Game *game, int rescue, const State *state, Picture **coloured)
{
    const Variables *variables = &state->variables;
    Stage stage = {
        .game = game,
        .origin = voxel_of_cell(
            (Cell){coordinate_swap(variables->origin_x), coordinate_swap(variables->origin_y), 0}),
        .city = *game_city_of(game, rescue),
        .scene = {.city = &stage.city,
                  .blocks = game->blocks,
                  .view = variables->view % VIEW_COUNT,
                  .figures = stage.figures},
    };
    if (state->progress.goals)
        add_own_level(&stage, &game->levels.rescues[rescue], state);
    else
        add_classic_level(&stage, state);

    const Area area = game_view_area(stage.scene.view, stage.origin);
    Scenery scenery;
    scene_show_as_game(&stage.scene, &scenery, game, rescue, area);
    Picture *picture = scene_picture(&stage.scene, area, ZOOM_ACTUAL);
    if (coloured) {
        *coloured = picture_new(area.width, area.height);
        memcpy((*coloured)->pixels, picture->pixels, sizeof(Colour) * area.width * area.height);
    }
    const Colour ink =
        ZX_COLOUR(colours_get(&scenery.colours, ROLE_INK), scenery.colours.is_bright);
    for (int i = 0; stage.scene.scenery && i < area.width * area.height; i++)
        picture->pixels[i] = picture->pixels[i] == ink ? COLOUR_INK : COLOUR_PAPER;
    for (int person = OBJECT_FRIEND; person >= OBJECT_PLAYER; person--)
        if (game->levels.camera == CAMERA_FOLLOW && stage.outlined[person])
            draw_outline(picture, area, &stage.scene, stage.outlined[person]);
    return picture;
}

Picture *rescue_view_picture(const Game *game, int rescue, const State *state)
{
    return paint_view(game, rescue, state, NULL);
}

Picture *game_view_picture(const Game *game, const Variables *variables,
                           const Object objects[OBJECT_COUNT])
{
    State state = {.variables = *variables};
    for (int i = 0; i < OBJECT_COUNT; i++)
        state.objects[i] = objects ? objects[i] : (Object){.z = HEIGHT_AWAY};
    return rescue_view_picture(game, 0, &state);
}

void assert_view_is_expected(const Spectrum *spectrum, const Game *game, int rescue)
{
    const State state = memory_state(spectrum->memory);
    g_autoptr(Picture) picture = rescue_view_picture(game, rescue, &state);
    for (int y = 0; y < GAME_VIEW_HEIGHT; y++) {
        uint8_t expected[GAME_VIEW_WIDTH / 8] = {0};
        for (int x = 0; x < GAME_VIEW_WIDTH; x++)
            expected[x / 8] |= (picture_row(picture, y)[x] == COLOUR_INK) << (7 - x % 8);
        const int row = SCREEN_ADDRESS + screen_bitmap_offset(GAME_VIEW_X / 8, GAME_VIEW_Y + y);
        g_assert_cmpmem(spectrum->memory + row, sizeof expected, expected, sizeof expected);
    }
}

void assert_colours_are_expected(const Spectrum *spectrum, const Game *game, int rescue)
{
    const State state = memory_state(spectrum->memory);
    g_autoptr(Picture) coloured = NULL;
    picture_free(paint_view(game, rescue, &state, &coloured));
    for (int y = 0; y < GAME_VIEW_HEIGHT; y++)
        for (int x = 0; x < GAME_VIEW_WIDTH; x++) {
            const uint8_t attribute =
                spectrum->memory[SCREEN_ADDRESS +
                                 screen_attribute_offset((GAME_VIEW_X + x) / 8, GAME_VIEW_Y + y)];
            const Colour colour = picture_row(coloured, y)[x];
            if (colour != attribute_ink(attribute) && colour != attribute_paper(attribute))
                g_error("the pixel %d,%d is %08X, but its attribute is %d", x, y, colour,
                        attribute);
        }
}
