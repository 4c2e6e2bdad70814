#include "formats/open/key_lists.h"

#include "engine/layout.h"
#include <string.h>

/* `keys` and then any `named_keys` end at `column`. */
static void add_control(Screen screen, int row, int column, const char *keys, WordingKey named_keys,
                        WordingKey action)
{
    const bool has_name = named_keys != WORDING_COUNT;
    steps_at(screen.steps, row,
             column - (int)strlen(keys) - (has_name ? length_of(screen, named_keys) : 0));
    steps_text(screen.steps, ink_of(screen, ITEM_CARD_KEY), keys);
    if (has_name)
        add_word(screen, ink_of(screen, ITEM_CARD_KEY), named_keys);
    add_gap(screen);
    add_word(screen, ink_of(screen, ITEM_CARD_ACTION), action);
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
    if (music_count(&screen.game->music) > 0)
        add_control(screen, 19, RIGHT, "T", none, WORDING_MUSIC);
}

/* The word ends at `column`, and leaves the pen ready for its keys. */
static void add_action(Screen screen, int row, int column, WordingKey action)
{
    steps_at(screen.steps, row, column - length_of(screen, action));
    add_word(screen, ink_of(screen, ITEM_CARD_ACTION), action);
    steps_set(screen.steps, PEN_INK, ink_of(screen, ITEM_CARD_KEY));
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
    steps_text(screen.steps, ink_of(screen, ITEM_CARD_KEY), name);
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
    add_word(screen, ink_of(screen, ITEM_CARD_LABEL), WORDING_FARTHER);
    add_action(screen, KEYS_ROW + 2, LEFT, WORDING_JUMP);
    add_key(screen, ACTION_JUMP);
    add_action(screen, KEYS_ROW + 4, LEFT, WORDING_PAUSE);
    add_key(screen, ACTION_PAUSE);
    add_action(screen, KEYS_ROW + 3, LEFT, WORDING_VIEW);
    add_key(screen, ACTION_VIEW_LEFT);
    add_key(screen, ACTION_VIEW_RIGHT);
    add_action(screen, KEYS_ROW + 4, RIGHT, WORDING_GIVE_UP);
    steps_text(screen.steps, ink_of(screen, ITEM_CARD_KEY), " 1");
    if (music_count(&screen.game->music) > 0) {
        add_action(screen, KEYS_ROW + 2, RIGHT, WORDING_MUSIC);
        steps_text(screen.steps, ink_of(screen, ITEM_CARD_KEY), " T");
    }
}

void add_controls(Screen screen)
{
    const guint original = if_scheme(screen, KEY_SCHEME_ORIGINAL);
    add_original_controls(screen);
    steps_end_if(screen.steps, original);
    const guint direct = steps_if(screen.steps, STEP_IF_SCHEME, ~(1 << KEY_SCHEME_ORIGINAL));
    add_direct_controls(screen);
    steps_end_if(screen.steps, direct);
}

void compose_redefine(Screen screen)
{
    enum { FIRST_ROW = 5, END = REDEFINE_X / CELL_PIXELS - 1 };
    static const WordingKey words[ACTION_COUNT] = {
        WORDING_RIGHT, WORDING_LEFT, WORDING_DOWN,  WORDING_UP,    WORDING_THROW,
        WORDING_JUMP,  WORDING_LEFT, WORDING_RIGHT, WORDING_PAUSE,
    };
    add_backdrop(screen, LOOK_CARDS);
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
