#include "game/wording.h"

#include "game/charset.h"
#include <glib/gi18n.h>

typedef struct {
    const char *name;
    const char *label;
    int max_length;
    const char *text;
} Word;

static const Word words[WORDING_COUNT] = {
    [WORDING_TITLE] = {"title", N_("Title"), 32, "UNTITLED"},
    [WORDING_AUTHOR] = {"author", N_("Author"), 32, ""},
    [WORDING_BY] = {"by", N_("Before the author"), 12, "by"},
    [WORDING_BOY] = {"boy", N_("The boy’s name"), 6, "BOY"},
    [WORDING_GIRL] = {"girl", N_("The girl’s name"), 6, "GIRL"},
    [WORDING_CHOOSE] = {"choose", N_("Choice of boy or girl"), 12, "WHO GOES IN?"},
    [WORDING_WALK] = {"walk", N_("Walk"), 7, "walk"},
    [WORDING_JUMP] = {"jump", N_("Jump"), 7, "jump"},
    [WORDING_TURN] = {"turn", N_("Turn"), 7, "turn"},
    [WORDING_THROW] = {"throw", N_("Throw"), 7, "throw"},
    [WORDING_VIEW] = {"view", N_("Change the view"), 7, "view"},
    [WORDING_GIVE_UP] = {"give-up", N_("Start again"), 7, "restart"},
    [WORDING_SYMBOL_KEY] = {"symbol-key", N_("The SYMBOL SHIFT key"), 3, "SYM"},
    [WORDING_VIEW_KEYS] = {"view-keys", N_("The four view keys"), 10, "0 P ENT SP"},
    [WORDING_AMMO] = {"ammo", N_("Ammo"), 6, "AMMO"},
    [WORDING_TIME] = {"time", N_("Time"), 6, "TIME"},
    [WORDING_SCANNER] = {"scanner", N_("Scanner"), 6, "SCAN"},
    [WORDING_RESCUE] = {"rescue", N_("Heading of a story"), 12, "RESCUE"},
    [WORDING_ANY_KEY] = {"any-key", N_("Waiting for a key"), 30, "PRESS ANY KEY"},
    [WORDING_READY] = {"ready", N_("Before an attempt"), 30, "READY? PRESS A KEY"},
    [WORDING_RETRY] = {"retry", N_("Before another try"), 30, "TRY AGAIN? PRESS A KEY"},
    [WORDING_SAFE] = {"safe", N_("Heading of the score card"), 30, "SAFE AND SOUND"},
    [WORDING_RESCUED] = {"rescued", N_("Rescues so far"), 14, "RESCUED"},
    [WORDING_TIME_LEFT] = {"time-left", N_("Time left"), 14, "TIME LEFT"},
    [WORDING_SCORE] = {"score", N_("Score"), 14, "SCORE"},
    [WORDING_BEST] = {"best", N_("Best score"), 14, "BEST"},
    [WORDING_GAME_OVER] = {"game-over", N_("Heading when time runs out"), 30, "OUT OF TIME"},
    [WORDING_ENDING] = {"ending", N_("Heading of the ending"), 30, "ALL HOME!"},
    [WORDING_ENDING_1] = {"ending-1", N_("The ending’s first line"), 32, "Nobody is left behind."},
    [WORDING_ENDING_2] = {"ending-2", N_("The ending’s second line"), 32,
                          "The ants can keep their city."},
    [WORDING_ORIGINAL_KEYS] = {"original-keys", N_("The original’s keys"), 12, "ORIGINAL"},
    [WORDING_REDEFINE] = {"redefine", N_("Redefining the keys"), 12, "REDEFINE"},
    [WORDING_RIGHT] = {"right", N_("Right"), 7, "right"},
    [WORDING_LEFT] = {"left", N_("Left"), 7, "left"},
    [WORDING_DOWN] = {"down", N_("Down"), 7, "down"},
    [WORDING_UP] = {"up", N_("Up"), 7, "up"},
    [WORDING_PAUSE] = {"pause", N_("Pause"), 7, "pause"},
    [WORDING_FARTHER] = {"farther", N_("Holding the throw"), 16, "hold for farther"},
    [WORDING_PAUSED] = {"paused", N_("During a pause"), 30, "PAUSED. PRESS A KEY"},
    [WORDING_MUSIC] = {"music", N_("Turning the music off and on"), 7, "music"},
    [WORDING_LEVEL] = {"level", N_("Heading of a story, with no friend"), 12, "LEVEL"},
    [WORDING_WON] = {"won", N_("Heading of the score card, with no friend"), 30, "WELL DONE!"},
    [WORDING_LEVELS_WON] = {"levels-won", N_("Levels so far"), 14, "LEVELS WON"},
    [WORDING_TREASURE] = {"treasure", N_("Treasure left"), 6, "GOLD"},
    [WORDING_CHASERS] = {"chasers", N_("Chasers left"), 6, "FOES"},
    [WORDING_KEYS] = {"keys", N_("Keys held"), 6, "KEYS"},
    [WORDING_WAIT] = {"wait", N_("Waiting a turn"), 30, "Any other key waits a turn"},
};

static const struct {
    WordingKey first;
    const char *label;
} groups[WORDING_GROUP_COUNT] = {
    [WORDING_GROUP_TITLE] = {WORDING_TITLE, N_("Title Screen")},
    [WORDING_GROUP_KEYS] = {WORDING_WALK, N_("List of Keys")},
    [WORDING_GROUP_PANEL] = {WORDING_AMMO, N_("Panel")},
    [WORDING_GROUP_RESCUES] = {WORDING_RESCUE, N_("Between Rescues")},
    [WORDING_GROUP_ENDING] = {WORDING_GAME_OVER, N_("Ending")},
    [WORDING_GROUP_CHOICE] = {WORDING_ORIGINAL_KEYS, N_("Choice of Keys")},
    [WORDING_GROUP_GOALS] = {WORDING_LEVEL, N_("Other Goals")},
};

const char *wording_key_name(WordingKey key)
{
    return words[key].name;
}

const char *wording_label(WordingKey key)
{
    return _(words[key].label);
}

WordingGroup wording_group(WordingKey key)
{
    WordingGroup group = WORDING_GROUP_COUNT - 1;
    while (key < groups[group].first)
        group--;
    return group;
}

const char *wording_group_label(WordingGroup group)
{
    return _(groups[group].label);
}

int wording_max_length(WordingKey key)
{
    return words[key].max_length;
}

void wording_set_defaults(Wording *wording)
{
    *wording = (Wording){0};
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        g_strlcpy(wording->text[key], words[key].text, sizeof wording->text[key]);
}

gboolean wording_set(Wording *wording, WordingKey key, const char *utf8, GError **error)
{
    return charset_encode(utf8, wording->text[key], words[key].max_length + 1, error);
}
