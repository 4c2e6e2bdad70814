#include "game/message/roster.h"

#include "game/abilities.h"
#include "game/message/check.h"
#include "game/message/events.h"
#include "game/message/text.h"
#include "game/placing.h"
#include <glib/gi18n.h>

/* The tune is what keeps the words on the screen. */
static const char new_text[] = "{centre 14}{paper 6}{ink 0} KEEP OUT "
                               "{note 8 x4}{note 5 x4}{note 8 x4}{note 13 x8}{view 56}";

int game_last_message(const Game *game)
{
    if (!game_abilities(game)->has_own_levels)
        return MESSAGE_COUNT;
    int last = SIGN_MAX_NUMBER;
    while (last > MESSAGE_COUNT && !message_bank_body(&game->messages, last).length)
        last--;
    for (int i = 0; i < RESCUE_MAX_COUNT; i++) {
        const Rescue *rescue = &game->levels.rescues[i];
        for (const Thing *thing = rescue->things; thing < rescue->things + rescue->thing_count;
             thing++)
            if (thing->kind == THING_SIGN)
                last = MAX(last, thing->number);
    }
    return last;
}

bool game_has_message(const Game *game, int number)
{
    return message_is_event(number) ? game_abilities(game)->has_own_levels
                                    : number >= 1 && number <= game_last_message(game);
}

size_t game_message_room(const Game *game)
{
    return game_abilities(game)->has_own_levels ? message_bank_whole_room(&game->messages)
                                                : message_bank_room(&game->messages);
}

gboolean game_check_message_room(const Game *game, GError **error)
{
    return game_abilities(game)->has_own_levels ||
           message_bank_fits_original(&game->messages, error);
}

bool game_has_all_sounds(const Game *game)
{
    return game_has_message(game, MESSAGE_TITLE_TUNE);
}

gboolean game_check_sounds(const Game *game, const GArray *tokens, TextSpan *where, GError **error)
{
    for (guint i = 0; i < tokens->len && !game_has_all_sounds(game); i++) {
        if (message_token_shift(message_token_at(tokens, i)) == SHIFT_NONE)
            continue;
        if (where)
            *where = message_token_at(tokens, i)->span;
        return MESSAGE_REFUSE(error, _("rests, and notes beyond B4 to C#6, need the open engine"));
    }
    return TRUE;
}

gboolean game_store_message(Game *game, int number, const char *text, GError **error)
{
    g_autoptr(GArray) tokens = message_tokens_from_text(text, NULL, error);
    const MessageBank before = game->messages;
    if (tokens && game_check_sounds(game, tokens, NULL, error) &&
        message_bank_store(&game->messages, number, tokens, NULL, error) &&
        game_check_message_room(game, error))
        return TRUE;
    game->messages = before;
    return FALSE;
}

int game_add_message(Game *game)
{
    const int number = game_last_message(game) + 1;
    const bool added = game_abilities(game)->has_own_levels && number <= SIGN_MAX_NUMBER &&
                       message_bank_store_text(&game->messages, number, new_text, NULL, NULL);
    return added ? number : 0;
}

/* Message n becomes `numbers[n]`, or goes if that is 0. Returns how many signs go. */
static int renumber(Game *game, const uint8_t numbers[OPEN_MESSAGE_COUNT + 1])
{
    MessageBody bodies[OPEN_MESSAGE_COUNT] = {0};
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        if (numbers[number])
            bodies[numbers[number] - 1] = message_bank_body(&game->messages, number);
    message_bank_replace_all(&game->messages, bodies, NULL);

    int removed = 0;
    for (int level = 0; level < RESCUE_MAX_COUNT; level++)
        for (int index = game->levels.rescues[level].thing_count; index-- > 0;) {
            Thing *thing = &game->levels.rescues[level].things[index];
            if (thing->kind != THING_SIGN)
                continue;
            thing->number = numbers[thing->number];
            if (!thing->number) {
                placing_remove(&game->levels, marker_of_thing(level, index));
                removed++;
            }
        }
    return removed;
}

int game_remove_message(Game *game, int number)
{
    uint8_t numbers[OPEN_MESSAGE_COUNT + 1];
    for (int n = 0; n <= OPEN_MESSAGE_COUNT; n++)
        numbers[n] = n == number ? 0 : n - (n > number && n <= SIGN_MAX_NUMBER);
    return renumber(game, numbers);
}

void game_swap_messages(Game *game, int a, int b)
{
    uint8_t numbers[OPEN_MESSAGE_COUNT + 1];
    for (int n = 0; n <= OPEN_MESSAGE_COUNT; n++)
        numbers[n] = n == a ? b : n == b ? a : n;
    renumber(game, numbers);
}
