#include "playtest/word_screen.h"

#include "formats/music/own_tunes.h"
#include "game/look/layout.h"
#include "game/message/check.h"
#include "game/rescues.h"
#include "playtest/engines.h"

typedef enum {
    WORDS_TITLE,
    WORDS_REDEFINE,
    WORDS_STORY,
    WORDS_READY,
    WORDS_RETRY,
    WORDS_PAUSED,
    WORDS_SCORE_CARD,
    WORDS_GAME_OVER,
    WORDS_ENDING
} WordScreen;

static WordScreen screen_of(WordingKey key)
{
    switch (key) {
    case WORDING_ORIGINAL_KEYS: return WORDS_TITLE;
    case WORDING_FARTHER:
    case WORDING_RESCUE:
    case WORDING_LEVEL:
    case WORDING_WAIT:
    case WORDING_MUSIC:
    case WORDING_ANY_KEY: return WORDS_STORY;
    case WORDING_READY: return WORDS_READY;
    case WORDING_RETRY: return WORDS_RETRY;
    case WORDING_PAUSED: return WORDS_PAUSED;
    case WORDING_GAME_OVER: return WORDS_GAME_OVER;
    case WORDING_WON:
    case WORDING_LEVELS_WON: return WORDS_SCORE_CARD;
    default: break;
    }
    static const WordScreen by_group[WORDING_GROUP_COUNT] = {
        [WORDING_GROUP_TITLE] = WORDS_TITLE,   [WORDING_GROUP_KEYS] = WORDS_STORY,
        [WORDING_GROUP_PANEL] = WORDS_READY,   [WORDING_GROUP_RESCUES] = WORDS_SCORE_CARD,
        [WORDING_GROUP_ENDING] = WORDS_ENDING, [WORDING_GROUP_CHOICE] = WORDS_REDEFINE,
        [WORDING_GROUP_GOALS] = WORDS_READY,
    };
    return by_group[wording_group(key)];
}

static KeyScheme scheme_that_shows(WordingKey key, KeyScheme own)
{
    if (key == WORDING_TURN || key == WORDING_SYMBOL_KEY || key == WORDING_VIEW_KEYS)
        return KEY_SCHEME_ORIGINAL;
    return key == WORDING_FARTHER && own == KEY_SCHEME_ORIGINAL ? KEY_SCHEME_QAOP : own;
}

/* Makes the first rescue one that has these words on its screens. */
static void give_other_goals(Game *game, WordingKey key)
{
    rescues_set_goals(game, 0, GOAL_COLLECT | GOAL_CLEAR);
    Rescue *rescue = &game->levels.rescues[0];
    if (key == WORDING_WAIT)
        rescue_set_number(rescue, LEVEL_PACE, PACE_TURNS);
    memset(rescue->things, 0, sizeof rescue->things);
    rescue->things[0] = (Thing){THING_TREASURE, 0, {0, 0, CITY_HEIGHT}};
    rescue->things[1] = (Thing){THING_KEY, 1, {1, 0, CITY_HEIGHT}};
    rescue->thing_count = 2;
}

/* From the first tick: the attempt ends at once, in the way that leads to that screen. */
static gboolean end_attempt(Playtest *test, WordScreen screen, GError **error)
{
    State state = playtest_state(test);
    state.variables.ticks_left = 1;
    if (screen == WORDS_GAME_OVER)
        state.variables.time = (Counter){0};
    else if (screen != WORDS_RETRY)
        state.objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
    playtest_set_state(test, &state);
    return playtest_reach(test, 0, play_engine(test->engine)->any_key, error);
}

static gboolean reach_screen(Playtest *test, WordScreen screen, GError **error)
{
    const PlayEngine *engine = play_engine(test->engine);
    if (screen == WORDS_REDEFINE)
        return playtest_reach(test, KEY_BIT(KEY_5), engine->any_key, error);
    if (screen == WORDS_PAUSED) {
        playtest_choose_keys(test, KEY_SCHEME_QAOP);
        test->spectrum.keys = KEY_BIT(KEY_H);
        spectrum_run(&test->spectrum, NULL, NO_STOPS, 2 * FRAME_TSTATES);
        return playtest_reach(test, 0, engine->any_key, error);
    }
    if (screen == WORDS_READY)
        return playtest_reach(test, KEYS_ANY, engine->enter, error) &&
               playtest_reach(test, 0, engine->any_key, error);
    return end_attempt(test, screen, error);
}

gboolean preview_word(Launcher *launcher, GameFile *file, const Game *game, WordingKey key,
                      ScreenShot *shot, GError **error)
{
    const WordScreen screen = screen_of(key);
    if (screen == WORDS_TITLE)
        return preview_title(launcher, file, game, shot, error);

    g_autofree Game *shown = g_memdup2(game, sizeof *game);
    if (wording_group(key) == WORDING_GROUP_GOALS)
        give_other_goals(shown, key);
    if (key == WORDING_MUSIC && music_count(&shown->music) == 0)
        music_set(&shown->music, 0, own_tune_module(OWN_TUNE_NIGHT), NULL);
    if (screen == WORDS_STORY) {
        shown->levels.controls = scheme_that_shows(key, game->levels.controls);
        return preview_story(launcher, file, shown, 0, shot, error);
    }
    /* A last message that prints would have a screen of its own before the ending. */
    message_bank_store_text(&shown->messages, MESSAGE_MEDAL, "", NULL, NULL);
    if (screen == WORDS_ENDING)
        rescues_set_played(shown, 1);
    else if (screen == WORDS_SCORE_CARD)
        rescues_set_played(shown, MAX(shown->levels.rescue_count, 2));

    g_autoptr(Playtest) test = g_new(Playtest, 1);
    const Stage stage = screen == WORDS_REDEFINE ? STAGE_TITLE
                        : screen == WORDS_READY  ? STAGE_STORY
                                                 : STAGE_PLAY;
    if (!launcher_start(launcher, file, shown, &(Start){0}, stage, test, error) ||
        !reach_screen(test, screen, error))
        return FALSE;
    *shot = screen_shot_of(&test->spectrum);
    return TRUE;
}

/* A word that is on the screen where the item is. */
static WordingKey word_beside(ItemId id)
{
    static const WordingKey words[LOOK_SCREEN_COUNT] = {WORDING_TITLE, WORDING_READY,
                                                        WORDING_ENDING, WORDING_RESCUE};
    return id == ITEM_CARD_STAGE || id == ITEM_CARD_LABEL ? WORDING_SAFE : words[item_screen(id)];
}

gboolean preview_item(Launcher *launcher, GameFile *file, const Game *game, ItemId id,
                      ScreenShot *shot, GError **error)
{
    g_autofree Game *shown = g_memdup2(game, sizeof *game);
    if (id >= ITEM_KEYS && id <= ITEM_CHASERS) {
        give_other_goals(shown, WORDING_KEYS);
        rescues_set_goals(shown, 0, GOAL_RESCUE | GOAL_COLLECT | GOAL_CLEAR);
    }
    return preview_word(launcher, file, shown, word_beside(id), shot, error);
}
