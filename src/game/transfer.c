#include "game/transfer.h"

#include "game/abilities.h"
#include "game/message/tokens.h"
#include "game/prose.h"
#include "game/tune_choices.h"

static gboolean take_title(Game *to, const Game *from, GError **error)
{
    g_autofree char *title = charset_decode(from->wording.text[WORDING_TITLE]);
    g_autofree char *spelled = game_spell(to, title);
    return wording_set(&to->wording, WORDING_TITLE, spelled, error);
}

static GByteArray *without_accents(MessageBody body)
{
    g_autoptr(GArray) tokens = message_tokens_decode(body);
    for (guint i = tokens->len; i-- > 0;) {
        const MessageToken token = *message_token_at(tokens, i);
        if (!message_token_is_accented(&token))
            continue;
        g_autofree char *plain = charset_without_accents((char[]){token.value, '\0'});
        g_array_remove_index(tokens, i);
        for (guint n = 0; plain[n]; n++)
            g_array_insert_val(tokens, i + n, ((MessageToken){TOKEN_LETTER, .value = plain[n]}));
    }
    return message_tokens_encode(tokens);
}

static gboolean drop_accents(MessageBank *bank, GError **error)
{
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        const MessageBody body = message_bank_body(bank, number);
        g_autoptr(GByteArray) plain = without_accents(body);
        if (!message_body_equal(body, message_body_of(plain)) &&
            !message_bank_replace(bank, number, message_body_of(plain), error))
            return FALSE;
    }
    return TRUE;
}

/* The cities that came replace as many, and the levels that stayed keep the rest. */
static void keep_further_cities(Game *taken, const Game *before)
{
    for (; taken->last_city < before->last_city; taken->last_city++)
        taken->cities[taken->last_city + 1] = before->cities[taken->last_city + 1];
}

static void keep_first_city(Game *game)
{
    for (; game->last_city; game->last_city--)
        game->cities[game->last_city] = (City){0};
}

/* A tune's number means nothing in another game, so the choices stay with the music. */
static void match_tunes(Game *taken, const Game *before, const Game *from, GameParts parts)
{
    const Levels *chooser = parts & PART_MUSIC ? &from->levels : &before->levels;
    memcpy(taken->levels.tunes, chooser->tunes, sizeof chooser->tunes);
    if (!(parts & PART_MUSIC) != !(parts & PART_LEVELS))
        for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
            rescue_set_tune(&taken->levels.rescues[rescue], TUNE_OF_GAME);
}

gboolean game_take_parts(Game *to, const Game *from, GameParts parts, GError **error)
{
    const Abilities *can = game_abilities(to), *could = game_abilities(from);
    const bool only_title = can->has_all_words != could->has_all_words;
    /* Asked for by name, a look that cannot be taken is an error. */
    if (parts & PART_LEVELS && parts & PART_CITY && (!can->has_look || !could->has_look))
        parts &= ~PARTS_OF_LOOK;
    if (parts & PART_LEVELS && parts & PART_CITY && (!can->has_music || !could->has_music))
        parts &= ~PART_MUSIC;
    g_autofree Game *taken = g_memdup2(to, sizeof *to);
    game_copy_parts(taken, from, only_title ? parts & ~PART_WORDING : parts);
    if (!(parts & PART_LEVELS))
        keep_further_cities(taken, to);
    if (!(parts & PART_LEVELS) && !can->has_own_levels)
        keep_first_city(taken);
    match_tunes(taken, to, from, parts);
    if (!game_check_abilities(taken, error))
        return FALSE;
    if (!can->has_pace || !could->has_pace)
        taken->levels.pace = to->levels.pace;
    if (!can->has_choices || !could->has_choices)
        for (LevelChoice choice = 0; choice < LEVEL_CHOICE_COUNT; choice++)
            levels_set_choice(&taken->levels, choice, levels_choice(&to->levels, choice));
    if (!can->has_colours || !could->has_colours) {
        taken->levels.colours = to->levels.colours;
        taken->ground = to->ground;
    }
    if (parts & PART_WORDING && only_title && !take_title(taken, from, error))
        return FALSE;
    if (parts & PART_LEVELS && !prose_rewrap_stories(taken, from->engine, error))
        return FALSE;
    if (parts & PART_MESSAGES && can->alphabet < could->alphabet &&
        !drop_accents(&taken->messages, error))
        return FALSE;
    *to = *taken;
    return TRUE;
}
