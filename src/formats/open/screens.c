#include "formats/open/screens.h"

#include "engine/map.h"
#include "formats/little_endian.h"
#include "formats/open/features.h"
#include "formats/open/panel.h"
#include "game/attempt.h"
#include "spectrum/screen.h"

enum { WIDE_HEADING_LETTERS = 16 };
enum { STAGE_ROW = 4, STAGE_ROWS = 10 };
enum { FIRST_ENTRY_ROW = STAGE_ROW + STAGE_ROWS + 2 };
enum { PORTRAIT_ROW = 19, MENU_ROW = 22, KEYS_ROW = 16 };
enum { PROMPT_ROW = 22 }; /* the rows below 21 are out of the messages' reach */

typedef enum { PERSON_PLAYER, PERSON_FRIEND } Person;

static void centre(Screen screen, int row, int columns)
{
    steps_add(screen.steps, STEP_AT, (SCREEN_WIDTH - columns * CELL_PIXELS) / 2, row * CELL_PIXELS);
}

static void add_line(Screen screen, int row, Ink ink, WordingKey key)
{
    centre(screen, row, length_of(screen, key));
    add_word(screen, ink, key);
}

static void start_heading(Screen screen, int row, int length)
{
    const int wide = length <= WIDE_HEADING_LETTERS ? 2 : 1;
    centre(screen, row, wide * length);
    steps_scale(screen.steps, wide, 2);
}

static void add_heading(Screen screen, int row, WordingKey key)
{
    start_heading(screen, row, length_of(screen, key));
    add_word(screen, INK_YELLOW, key);
}

static void add_frame(Screen screen, FrameBase base, Pose pose, Facing facing)
{
    steps_add(screen.steps, STEP_FRAME, base + FACING_COUNT * pose + facing, 0);
}

static void add_author(Screen screen, int row)
{
    const int length = length_of(screen, WORDING_AUTHOR);
    const int with_by = length_of(screen, WORDING_BY) + 1 + length;
    if (length == 0 || with_by > SCREEN_COLUMNS) {
        add_line(screen, row, INK_CYAN, WORDING_AUTHOR);
        return;
    }
    centre(screen, row, with_by);
    add_word(screen, INK_CYAN, WORDING_BY);
    add_gap(screen);
    add_word(screen, INK_CYAN, WORDING_AUTHOR);
}

static void add_portrait(Screen screen, int column, FrameBase base, Facing facing)
{
    steps_at(screen.steps, PORTRAIT_ROW, column);
    add_frame(screen, base, POSE_STANDING, facing);
    steps_colour(screen.steps, BLACK_ON_WHITE, 2, 2);
}

static guint if_scheme(Screen screen, int scheme)
{
    return steps_if(screen.steps, STEP_IF_SCHEME, 1 << scheme);
}

/* Each entry is a digit, a space and a name. The chosen one is lit. */
static void add_menu_row(Screen screen, int row, int first, int end)
{
    enum { DIGIT_COLUMNS = 2, GAP = 2 };
    static const struct {
        int scheme;
        const char *name;
        WordingKey word;
    } entries[] = {
        {KEY_SCHEME_QAOP, "QAOP"},
        {KEY_SCHEME_KEMPSTON, "KEMPSTON"},
        {KEY_SCHEME_SINCLAIR, "SINCLAIR"},
        {KEY_SCHEME_ORIGINAL, NULL, WORDING_ORIGINAL_KEYS},
        {SCHEME_REDEFINED, NULL, WORDING_REDEFINE},
    };
    int widths[G_N_ELEMENTS(entries)], total = -GAP;
    for (int i = first; i < end; i++) {
        widths[i] = DIGIT_COLUMNS + (entries[i].name ? (int)strlen(entries[i].name)
                                                     : length_of(screen, entries[i].word));
        total += widths[i] + GAP;
    }
    for (int i = first, column = (SCREEN_COLUMNS - total) / 2; i < end;
         column += widths[i++] + GAP) {
        steps_at(screen.steps, row, column);
        steps_text(screen.steps, INK_YELLOW, (char[]){'1' + i, ' ', 0});
        if (entries[i].name)
            steps_text(screen.steps, INK_GREY, entries[i].name);
        else
            add_word(screen, INK_GREY, entries[i].word);
        const guint chosen = if_scheme(screen, entries[i].scheme);
        steps_at(screen.steps, row, column);
        steps_colour(screen.steps, BLACK_ON_YELLOW, 1, widths[i]);
        steps_end_if(screen.steps, chosen);
    }
}

/* A key over a name, beside a portrait. */
static void add_caption(Screen screen, int key_x, const char *key, int name_x, WordingKey name)
{
    steps_add(screen.steps, STEP_AT, key_x, PORTRAIT_ROW * CELL_PIXELS);
    steps_text(screen.steps, INK_YELLOW, key);
    steps_add(screen.steps, STEP_AT, name_x, (PORTRAIT_ROW + 1) * CELL_PIXELS);
    add_word(screen, INK_GREY, name);
}

static void compose_title(Screen screen)
{
    enum { CAPTION_INSET = 3 * CELL_PIXELS + 3 };
    compose_empty_view(screen);
    steps_at(screen.steps, VIEW_ROWS, 0);
    steps_colour(screen.steps, INK_BLACK, 1, SCREEN_COLUMNS);
    add_heading(screen, 16, WORDING_TITLE);
    add_author(screen, 18);
    add_portrait(screen, 1, FRAME_BOY, FACING_Y_UP);
    add_portrait(screen, 29, FRAME_GIRL, FACING_X_DOWN);
    add_line(screen, PORTRAIT_ROW + 1, INK_GREEN, WORDING_CHOOSE);
    add_caption(screen, CAPTION_INSET, "B", CAPTION_INSET, WORDING_BOY);
    add_caption(screen, SCREEN_WIDTH - CAPTION_INSET - CELL_PIXELS, "G",
                SCREEN_WIDTH - CAPTION_INSET - CELL_PIXELS * length_of(screen, WORDING_GIRL),
                WORDING_GIRL);
    add_menu_row(screen, MENU_ROW, 0, 3);
    add_menu_row(screen, MENU_ROW + 1, 3, 5);
}

static void add_rule(Screen screen, int row)
{
    steps_at(screen.steps, row, 0);
    steps_colour(screen.steps, INK_RED, 1, SCREEN_COLUMNS);
    steps_add(screen.steps, STEP_MOVE, 0, 3);
    steps_add(screen.steps, STEP_PIXELS, 0xEE, SCREEN_COLUMNS);
}

/* `keys` and then any `named_keys` end at `column`. */
static void add_control(Screen screen, int row, int column, const char *keys, WordingKey named_keys,
                        WordingKey action)
{
    const bool has_name = named_keys != WORDING_COUNT;
    steps_at(screen.steps, row,
             column - (int)strlen(keys) - (has_name ? length_of(screen, named_keys) : 0));
    steps_text(screen.steps, INK_YELLOW, keys);
    if (has_name)
        add_word(screen, INK_YELLOW, named_keys);
    add_gap(screen);
    add_word(screen, INK_GREY, action);
}

static void add_original_controls(Screen screen)
{
    enum { LEFT = 5, RIGHT = 24 };
    const WordingKey none = WORDING_COUNT;
    add_control(screen, 16, LEFT, "V", none, WORDING_WALK);
    add_control(screen, 17, LEFT, "C", none, WORDING_JUMP);
    if (screen.game->levels.tweaks & TWEAK_TURN_KEYS)
        add_control(screen, 18, LEFT, "N M", none, WORDING_TURN);
    else
        add_control(screen, 18, LEFT, "M ", WORDING_SYMBOL_KEY, WORDING_TURN);
    add_control(screen, 16, RIGHT, "S D F G", none, WORDING_THROW);
    add_control(screen, 17, RIGHT, "", WORDING_VIEW_KEYS, WORDING_VIEW);
    add_control(screen, 18, RIGHT, "1", none, WORDING_GIVE_UP);
}

/* The word ends at `column`, and leaves the pen ready for its keys. */
static void add_action(Screen screen, int row, int column, WordingKey action)
{
    steps_at(screen.steps, row, column - length_of(screen, action));
    add_word(screen, INK_GREY, action);
    steps_set(screen.steps, PEN_INK, INK_YELLOW);
}

static void add_key(Screen screen, Action action)
{
    add_gap(screen);
    steps_add(screen.steps, STEP_KEY, action, 0);
}

/* Kempston has `name` in place of these actions' keys. */
static void add_stick_or_keys(Screen screen, const char *name, const Action *actions, int count)
{
    const guint stick = if_scheme(screen, KEY_SCHEME_KEMPSTON);
    steps_text(screen.steps, INK_YELLOW, name);
    steps_end_if(screen.steps, stick);
    const guint keys = steps_if(screen.steps, STEP_IF_SCHEME, ~(1 << KEY_SCHEME_KEMPSTON));
    for (int i = 0; i < count; i++)
        add_key(screen, actions[i]);
    steps_end_if(screen.steps, keys);
}

/* Each place has room for the longest names of keys. */
static void add_direct_controls(Screen screen)
{
    enum { LEFT = 7, RIGHT = 22 };
    add_action(screen, KEYS_ROW, LEFT, WORDING_WALK);
    add_stick_or_keys(screen, " KEMPSTON",
                      (Action[]){ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT}, 4);
    add_action(screen, KEYS_ROW + 1, LEFT, WORDING_THROW);
    add_stick_or_keys(screen, " FIRE", (Action[]){ACTION_THROW}, 1);
    add_gap(screen);
    add_word(screen, INK_CYAN, WORDING_FARTHER);
    add_action(screen, KEYS_ROW + 2, LEFT, WORDING_JUMP);
    add_key(screen, ACTION_JUMP);
    add_action(screen, KEYS_ROW + 4, LEFT, WORDING_PAUSE);
    add_key(screen, ACTION_PAUSE);
    add_action(screen, KEYS_ROW + 3, LEFT, WORDING_VIEW);
    add_key(screen, ACTION_VIEW_LEFT);
    add_key(screen, ACTION_VIEW_RIGHT);
    add_action(screen, KEYS_ROW + 4, RIGHT, WORDING_GIVE_UP);
    steps_text(screen.steps, INK_YELLOW, " 1");
}

static void add_controls(Screen screen)
{
    const guint original = if_scheme(screen, KEY_SCHEME_ORIGINAL);
    add_original_controls(screen);
    steps_end_if(screen.steps, original);
    const guint direct = steps_if(screen.steps, STEP_IF_SCHEME, ~(1 << KEY_SCHEME_ORIGINAL));
    add_direct_controls(screen);
    steps_end_if(screen.steps, direct);
}

static void compose_redefine(Screen screen)
{
    enum { FIRST_ROW = 5, END = REDEFINE_X / CELL_PIXELS - 1 };
    static const WordingKey words[ACTION_COUNT] = {
        WORDING_RIGHT, WORDING_LEFT, WORDING_DOWN,  WORDING_UP,    WORDING_THROW,
        WORDING_JUMP,  WORDING_LEFT, WORDING_RIGHT, WORDING_PAUSE,
    };
    steps_add(screen.steps, STEP_CLEAR, 0, 0);
    add_heading(screen, 1, WORDING_REDEFINE);
    add_rule(screen, 3);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const int row = FIRST_ROW + action * REDEFINE_SPACING / CELL_PIXELS;
        if (action == ACTION_VIEW_LEFT || action == ACTION_VIEW_RIGHT)
            add_action(screen, row, END - 1 - length_of(screen, words[action]), WORDING_VIEW);
        add_action(screen, row, END, words[action]);
    }
    steps_add(screen.steps, STEP_AT, REDEFINE_X, FIRST_ROW * CELL_PIXELS);
}

static void add_numbered_heading(Screen screen, WordingKey key)
{
    enum { DONE_BEFORE_TWO_DIGITS = 9 };
    start_heading(screen, 1, length_of(screen, key) + 2);
    const guint wider = steps_if(screen.steps, STEP_IF_DONE, DONE_BEFORE_TWO_DIGITS);
    start_heading(screen, 1, length_of(screen, key) + 3);
    steps_end_if(screen.steps, wider);
    add_word(screen, INK_YELLOW, key);
}

static void compose_story(Screen screen)
{
    steps_add(screen.steps, STEP_CLEAR, 0, 0);
    FOR_RESCUES (screen, TRAIT_FRIEND, 0)
        add_numbered_heading(screen, WORDING_RESCUE);
    FOR_RESCUES (screen, 0, TRAIT_FRIEND)
        add_numbered_heading(screen, WORDING_LEVEL);
    steps_text(screen.steps, INK_YELLOW, " ");
    steps_add(screen.steps, STEP_NUMBER, TALLY_RESCUE, 0);
    FOR_RESCUES (screen, TRAIT_TURNS, 0)
        add_line(screen, KEYS_ROW - 1, INK_CYAN, WORDING_WAIT);
    add_rule(screen, 3);
    add_rule(screen, 14);
    add_controls(screen);
    steps_at(screen.steps, 5, 0);
    steps_set(screen.steps, PEN_INK, INK_WHITE);
}

static void add_stage(Screen screen)
{
    steps_add(screen.steps, STEP_CLEAR, 0, 0);
    steps_at(screen.steps, STAGE_ROW, 1);
    steps_colour(screen.steps, BLACK_ON_WHITE, STAGE_ROWS, SCREEN_COLUMNS - 2);
}

static void stand_at(Screen screen, int column)
{
    steps_at(screen.steps, STAGE_ROW + 1, column);
    steps_scale(screen.steps, 4, 4);
}

static void add_person(Screen screen, int column, Person person, Pose pose)
{
    stand_at(screen, column);
    for (int girl = 0; girl <= 1; girl++) {
        const guint frame = steps_if(screen.steps, STEP_IF_PLAYER, girl);
        add_frame(screen, girl == (person == PERSON_PLAYER) ? FRAME_GIRL : FRAME_BOY, pose,
                  person == PERSON_PLAYER ? FACING_Y_UP : FACING_X_DOWN);
        steps_end_if(screen.steps, frame);
    }
}

static void add_entry(Screen screen, int row, WordingKey key, Tally tally)
{
    steps_at(screen.steps, row, 5);
    add_word(screen, INK_CYAN, key);
    steps_set(screen.steps, PEN_X, 20 * CELL_PIXELS);
    steps_set(screen.steps, PEN_INK, INK_WHITE);
    steps_add(screen.steps, STEP_NUMBER, tally, DIGIT_COUNT);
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
            stand_at(screen, column);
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
    steps_at(screen.steps, STAGE_ROW, 11);
    steps_colour(screen.steps, INK_YELLOW, STAGE_ROWS, 10);
    stand_at(screen, 12);
    steps_picture(screen.steps, &cup);
}

static void compose_ending(Screen screen)
{
    add_stage(screen);
    add_heading(screen, 1, WORDING_ENDING);
    add_person(screen, 2, PERSON_PLAYER, POSE_ARMS_OUT);
    if (any_rescue_is(&screen.game->levels, TRAIT_FRIEND, 0))
        add_person(screen, 22, PERSON_FRIEND, POSE_ARMS_OUT);
    add_cup(screen);
    add_line(screen, 15, INK_WHITE, WORDING_ENDING_1);
    add_line(screen, 16, INK_WHITE, WORDING_ENDING_2);
    add_scores(screen, 18);
}

static void add_prompt(Screen screen, WordingKey key)
{
    centre(screen, PROMPT_ROW, length_of(screen, key));
    steps_text(screen.steps, INK_WHITE, screen.game->wording.text[key]);
}

static void compose_any_key(Screen screen)
{
    add_prompt(screen, WORDING_ANY_KEY);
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
    steps_at(screen.steps, PROMPT_ROW, 0);
    steps_colour(screen.steps, INK_BLACK, 1, SCREEN_COLUMNS);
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

GBytes *screens_compose(const Game *game)
{
    static const Compose composers[SCREEN_COUNT] = {
        [SCREEN_TITLE] = compose_title,           [SCREEN_STORY] = compose_story,
        [SCREEN_PANEL] = compose_panel,           [SCREEN_EMPTY_VIEW] = compose_empty_view,
        [SCREEN_SCORE_CARD] = compose_score_card, [SCREEN_GAME_OVER] = compose_game_over,
        [SCREEN_ENDING] = compose_ending,         [SCREEN_REDEFINE] = compose_redefine,
    };
    return compose_all(game, composers, SCREEN_COUNT);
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
