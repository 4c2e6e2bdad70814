#include "formats/open/screens.h"

#include "engine/map.h"
#include "formats/little_endian.h"
#include "formats/open/features.h"
#include "formats/open/key_lists.h"
#include "formats/open/panel.h"
#include "formats/open/title.h"
#include "game/attempt.h"
#include "zx/screen_memory.h"

enum { STAGE_ROW = 4, STAGE_ROWS = 10 };
enum { FIRST_ENTRY_ROW = STAGE_ROW + STAGE_ROWS + 2 };

enum { PROMPT_ROW = 22 }; /* the rows below 21 are out of the messages' reach */

typedef enum { PERSON_PLAYER, PERSON_FRIEND } Person;

static void add_line(Screen screen, int row, uint8_t ink, WordingKey key)
{
    centre_in_row(screen, row, length_of(screen, key));
    add_word(screen, ink, key);
}

static void add_numbered_heading(Screen screen, WordingKey key)
{
    enum { DONE_BEFORE_TWO_DIGITS = 9 };
    start_heading(screen, 1, length_of(screen, key) + 2);
    const guint wider = steps_if(screen.steps, STEP_IF_DONE, DONE_BEFORE_TWO_DIGITS);
    start_heading(screen, 1, length_of(screen, key) + 3);
    steps_end_if(screen.steps, wider);
    add_word(screen, ink_of(screen, ITEM_CARD_HEADING), key);
}

static void compose_story(Screen screen)
{
    add_backdrop(screen, LOOK_CARDS);
    FOR_RESCUES (screen, TRAIT_FRIEND, 0)
        add_numbered_heading(screen, WORDING_RESCUE);
    FOR_RESCUES (screen, 0, TRAIT_FRIEND)
        add_numbered_heading(screen, WORDING_LEVEL);
    steps_text(screen.steps, ink_of(screen, ITEM_CARD_HEADING), " ");
    steps_add(screen.steps, STEP_NUMBER, TALLY_RESCUE, 0);
    FOR_RESCUES (screen, TRAIT_TURNS, 0)
        add_line(screen, KEYS_ROW - 1, ink_of(screen, ITEM_CARD_LABEL), WORDING_WAIT);
    add_rule(screen, 3);
    add_rule(screen, 14);
    add_controls(screen);
    steps_at(screen.steps, 5, 0);
    steps_set(screen.steps, PEN_INK, ink_of(screen, ITEM_CARD_TEXT));
}

static void add_stage(Screen screen)
{
    add_backdrop(screen, LOOK_CARDS);
    colour_cells(screen, (Cells){STAGE_ROW, 1, STAGE_ROWS, SCREEN_COLUMNS - 2},
                 ink_of(screen, ITEM_CARD_STAGE));
}

static void stand_at(Screen screen, int row, int column)
{
    steps_at(screen.steps, row, column);
    steps_scale(screen.steps, 4, 4);
}

static void add_figure(Screen screen, Person person, Pose pose)
{
    for (int girl = 0; girl <= 1; girl++) {
        const guint frame = steps_if(screen.steps, STEP_IF_PLAYER, girl);
        add_frame(screen, girl == (person == PERSON_PLAYER) ? FRAME_GIRL : FRAME_BOY, pose,
                  person == PERSON_PLAYER ? FACING_Y_UP : FACING_X_DOWN);
        steps_end_if(screen.steps, frame);
    }
}

static void add_person(Screen screen, int column, Person person, Pose pose)
{
    stand_at(screen, STAGE_ROW + 1, column);
    add_figure(screen, person, pose);
}

/* The pen is at `column`. */
static void add_tally(Screen screen, int column, ItemAttributes inks, WordingKey key, Tally tally)
{
    add_word(screen, inks.main, key);
    steps_set(screen.steps, PEN_X, (column + TALLY_LABEL_COLUMNS) * CELL_PIXELS);
    steps_set(screen.steps, PEN_INK, inks.second);
    steps_add(screen.steps, STEP_NUMBER, tally, DIGIT_COUNT);
}

static void add_entry(Screen screen, int row, WordingKey key, Tally tally)
{
    enum { COLUMN = 5 };
    const ItemAttributes inks = {ink_of(screen, ITEM_CARD_LABEL), ink_of(screen, ITEM_CARD_TEXT)};
    steps_at(screen.steps, row, COLUMN);
    add_tally(screen, COLUMN, inks, key, tally);
}

static void add_scores(Screen screen, int row)
{
    add_entry(screen, row, WORDING_SCORE, TALLY_SCORE);
    add_entry(screen, row + 1, WORDING_BEST, TALLY_BEST);
}

static void add_levels_done(Screen screen)
{
    const bool are_all_rescues = !any_rescue_is(&screen.game->levels, 0, TRAIT_FRIEND);
    add_entry(screen, FIRST_ENTRY_ROW, are_all_rescues ? WORDING_RESCUED : WORDING_LEVELS_WON,
              TALLY_RESCUED);
}

static void compose_score_card(Screen screen)
{
    add_stage(screen);
    FOR_RESCUES (screen, TRAIT_FRIEND, 0) {
        add_heading(screen, 1, WORDING_SAFE);
        add_person(screen, 8, PERSON_PLAYER, POSE_ARMS_OUT);
        add_person(screen, 16, PERSON_FRIEND, POSE_ARMS_OUT);
    }
    FOR_RESCUES (screen, 0, TRAIT_FRIEND) {
        add_heading(screen, 1, WORDING_WON);
        add_person(screen, 12, PERSON_PLAYER, POSE_ARMS_OUT);
    }
    add_levels_done(screen);
    add_entry(screen, FIRST_ENTRY_ROW + 1, WORDING_TIME_LEFT, TALLY_TIME_LEFT);
    add_scores(screen, FIRST_ENTRY_ROW + 2);
}

/* The game's first, if it has any. */
static void add_chaser(Screen screen, int column, Facing facing)
{
    const Levels *levels = &screen.game->levels;
    Chaser chasers[CHASER_MAX_COUNT];
    for (int rescue = 0; rescue < levels->rescue_count; rescue++)
        if (levels_chasers_in(levels, rescue, chasers) > 0) {
            stand_at(screen, STAGE_ROW + 1, column);
            add_frame(screen, level_chaser_from(chasers[0]).base, POSE_STANDING, facing);
            return;
        }
}

static void compose_game_over(Screen screen)
{
    add_stage(screen);
    add_heading(screen, 1, WORDING_GAME_OVER);
    add_chaser(screen, 2, FACING_Y_UP);
    add_person(screen, 12, PERSON_PLAYER, POSE_LYING);
    add_chaser(screen, 22, FACING_X_DOWN);
    add_levels_done(screen);
    add_scores(screen, FIRST_ENTRY_ROW + 1);
}

static void add_cup(Screen screen)
{
    static const uint16_t rows[SPRITE_SIDE] = {0x1FF8, 0x77FE, 0x97F9, 0x97F9, 0x97F9, 0x57FA,
                                               0x3BFC, 0x0FF0, 0x07E0, 0x0180, 0x0180, 0x03C0,
                                               0x0000, 0x0FF0, 0x0C30, 0x1FF8};
    Sprite cup = {0};
    for (int y = 0; y < SPRITE_SIDE; y++) {
        cup.rows[y][0].data = rows[y] >> 8;
        cup.rows[y][1].data = rows[y] & 0xFF;
    }
    steps_picture(screen.steps, &cup);
}

/* False if it is hidden. */
static bool stand_in_item(Screen screen, ItemId id)
{
    if (!is_shown(screen, id))
        return false;
    const Cells cells = item_cells(screen.game, id);
    if (layout_get(&screen.game->look.layout, id).paper == PAPER_BEHIND)
        colour_cells(screen, cells, ink_of(screen, id));
    stand_at(screen, cells.row + 1, cells.column + 1);
    return true;
}

static void add_tally_item(Screen screen, ItemId id, WordingKey key, Tally tally)
{
    if (go_to_item(screen, id))
        add_tally(screen, item_cells(screen.game, id).column, item_attributes(screen.game, id), key,
                  tally);
}

static void compose_ending(Screen screen)
{
    add_backdrop(screen, LOOK_ENDING);
    add_heading_item(screen, ITEM_ENDING_HEADING, WORDING_ENDING);
    if (stand_in_item(screen, ITEM_ENDING_PLAYER))
        add_figure(screen, PERSON_PLAYER, POSE_ARMS_OUT);
    if (any_rescue_is(&screen.game->levels, TRAIT_FRIEND, 0) &&
        stand_in_item(screen, ITEM_ENDING_FRIEND))
        add_figure(screen, PERSON_FRIEND, POSE_ARMS_OUT);
    if (stand_in_item(screen, ITEM_ENDING_CUP))
        add_cup(screen);
    add_line_item(screen, ITEM_ENDING_LINE_1, WORDING_ENDING_1);
    add_line_item(screen, ITEM_ENDING_LINE_2, WORDING_ENDING_2);
    add_tally_item(screen, ITEM_ENDING_SCORE, WORDING_SCORE, TALLY_SCORE);
    add_tally_item(screen, ITEM_ENDING_BEST, WORDING_BEST, TALLY_BEST);
}

static void compose_empty_view(Screen screen)
{
    add_backdrop(screen, LOOK_CARDS);
    add_empty_view(screen);
}

static void add_prompt(Screen screen, WordingKey key)
{
    centre_in_item(screen, ITEM_READY, length_of(screen, key));
    steps_text(screen.steps, ink_of(screen, ITEM_READY), screen.game->wording.text[key]);
}

/* The ending, which is when every rescue is done, has a place and colours of its own for it. */
static void compose_any_key(Screen screen)
{
    centre_in_row(screen, PROMPT_ROW, length_of(screen, WORDING_ANY_KEY));
    steps_set(screen.steps, PEN_INK, ink_of(screen, ITEM_CARD_TEXT));
    if (features_of(screen.game) & FEATURE_SCREENS) {
        const guint ending = steps_if(screen.steps, STEP_IF_DONE, screen.game->levels.rescue_count);
        go_to_item(screen, ITEM_ENDING_PROMPT);
        steps_set(screen.steps, PEN_INK, ink_of(screen, ITEM_ENDING_PROMPT));
        steps_end_if(screen.steps, ending);
    }
    steps_letters(screen.steps, screen.game->wording.text[WORDING_ANY_KEY]);
}

static void compose_ready(Screen screen)
{
    add_prompt(screen, WORDING_READY);
}

static void compose_retry(Screen screen)
{
    add_prompt(screen, WORDING_RETRY);
}

static void compose_paused(Screen screen)
{
    add_prompt(screen, WORDING_PAUSED);
}

static void compose_no_prompt(Screen screen)
{
    colour_cells(screen, item_cells(screen.game, ITEM_READY),
                 item_attributes(screen.game, ITEM_READY).behind);
}

typedef void (*Compose)(Screen screen);

static GBytes *compose_all(const Game *game, const Compose *composers, int count)
{
    GByteArray *chunk = g_byte_array_new();
    for (int i = 0; i < count; i++) {
        g_autoptr(GByteArray) steps = g_byte_array_new();
        composers[i]((Screen){steps, game});
        steps_add(steps, STEP_END, 0, 0);
        little_endian_append(chunk, 2, steps->len);
        g_byte_array_append(chunk, steps->data, steps->len);
    }
    return g_byte_array_free_to_bytes(chunk);
}

GPtrArray *screens_compose(const Game *game)
{
    static const Compose composers[SCREEN_COUNT] = {
        [SCREEN_TITLE] = compose_title,           [SCREEN_STORY] = compose_story,
        [SCREEN_PANEL] = compose_panel,           [SCREEN_EMPTY_VIEW] = compose_empty_view,
        [SCREEN_SCORE_CARD] = compose_score_card, [SCREEN_GAME_OVER] = compose_game_over,
        [SCREEN_ENDING] = compose_ending,         [SCREEN_REDEFINE] = compose_redefine,
    };
    const int together = features_of(game) & FEATURE_SCREENS ? 1 : SCREEN_COUNT;
    GPtrArray *slices = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int first = 0; first < SCREEN_COUNT; first += together)
        g_ptr_array_add(slices, compose_all(game, composers + first, together));
    return slices;
}

GBytes *screens_compose_prompts(const Game *game)
{
    static const Compose composers[PROMPT_COUNT] = {
        [PROMPT_ANY_KEY] = compose_any_key, [PROMPT_READY] = compose_ready,
        [PROMPT_RETRY] = compose_retry,     [PROMPT_PAUSED] = compose_paused,
        [PROMPT_NONE] = compose_no_prompt,  [PROMPT_PROGRESS] = compose_progress,
    };
    return compose_all(game, composers, PROMPT_COUNT);
}
