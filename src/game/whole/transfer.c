#include "game/whole/transfer.h"

#include "game/abilities.h"
#include "game/message/roster.h"
#include "game/message/tokens.h"
#include "game/prose.h"
#include "game/tune_choices.h"

static gboolean take_title(Game *to, const Game *from, GError **error)
{
    g_autofree char *title = charset_decode(from->wording.text[WORDING_TITLE]);
    g_autofree char *spelled = game_spell(to, title);
    return wording_set(&to->wording, WORDING_TITLE, spelled, error);
}

static void drop_accents(GArray *tokens)
{
    for (guint i = tokens->len; i-- > 0;) {
        const MessageToken token = *message_token_at(tokens, i);
        if (!message_token_is_accented(&token))
            continue;
        g_autofree char *plain = charset_without_accents((char[]){token.value, '\0'});
        g_array_remove_index(tokens, i);
        for (guint n = 0; plain[n]; n++)
            g_array_insert_val(tokens, i + n, ((MessageToken){TOKEN_LETTER, .value = plain[n]}));
    }
}

/* Drops the rests, and brings each note into the original's range by an octave. */
static void narrow_sounds(GArray *tokens)
{
    for (guint i = tokens->len; i-- > 0;) {
        MessageToken *token = message_token_at(tokens, i);
        const SoundShift shift = message_token_shift(token);
        if (shift == SHIFT_REST)
            g_array_remove_index(tokens, i);
        else if (shift != SHIFT_NONE)
            token->note += shift == SHIFT_DOWN ? OCTAVE : -OCTAVE;
    }
}

static gboolean narrow_messages(Game *taken, const Game *from, GError **error)
{
    const bool loses_accents = game_abilities(taken)->alphabet < game_abilities(from)->alphabet;
    const bool loses_sounds = game_has_all_sounds(from) && !game_has_all_sounds(taken);
    for (int number = 1; number <= MESSAGE_COUNT && (loses_accents || loses_sounds); number++) {
        g_autoptr(GArray) tokens =
            message_tokens_decode(message_bank_body(&taken->messages, number));
        if (loses_accents)
            drop_accents(tokens);
        if (loses_sounds)
            narrow_sounds(tokens);
        g_autoptr(GByteArray) narrow = message_tokens_encode(tokens);
        if (!message_bank_replace(&taken->messages, number, message_body_of(narrow), error))
            return FALSE;
    }
    return TRUE;
}

/* Those of signs and events. */
static gboolean keep_later_messages(MessageBank *taken, const MessageBank *before, GError **error)
{
    MessageBody bodies[OPEN_MESSAGE_COUNT];
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        bodies[number - 1] = message_bank_body(number <= MESSAGE_COUNT ? taken : before, number);
    return message_bank_replace_all(taken, bodies, error);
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
    const bool only_classic = !can->has_own_levels || !could->has_own_levels;
    if (only_classic)
        memcpy(taken->sprites + SPRITE_COUNT, to->sprites + SPRITE_COUNT,
               sizeof(Sprite[OPEN_SPRITE_COUNT - SPRITE_COUNT]));
    if (parts & PART_MESSAGES && only_classic &&
        !keep_later_messages(&taken->messages, &to->messages, error))
        return FALSE;
    if (parts & PART_WORDING && only_title && !take_title(taken, from, error))
        return FALSE;
    if (parts & PART_LEVELS && !prose_rewrap_stories(taken, from->engine, error))
        return FALSE;
    if (parts & PART_MESSAGES && !narrow_messages(taken, from, error))
        return FALSE;
    *to = *taken;
    return TRUE;
}
