#include "check/checks.h"
#include "game/message/check.h"
#include "game/message/events.h"
#include "game/message/leftovers.h"
#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

enum { NOTE_MILLISECONDS = 38, NOISE_MILLISECONDS = 15, LONG_MESSAGE_SECONDS = 12 };

static bool is_invisible(const Sprite *sprite)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (sprite_pixel(sprite, x, y) != PIXEL_CLEAR)
                return false;
    return true;
}

static void check_frame(GPtrArray *findings, const Game *game, int index)
{
    if (strip_of_frame(index)->figure == FRAME_PLANE || !is_invisible(&game->sprites[index]))
        return;
    g_autofree char *name = frame_describe(index);
    Finding *finding = findings_add(findings, FAULT_INVISIBLE_FRAME, RESCUE_NONE, index, (Cell){0},
                                    g_strdup_printf(_("The frame “%s” is invisible"), name));
    int mirror = frame_mirror(index);
    if (mirror >= 0 && !is_invisible(&game->sprites[mirror]))
        finding_offer(finding, (Remedy){REMEDY_MIRROR});
}

static void check_message(GPtrArray *findings, const MessageBank *bank, int number)
{
    g_autoptr(GError) error = NULL;
    if (!message_bank_check_one(bank, number, &error))
        findings_add(findings, FAULT_FATAL_MESSAGE, RESCUE_NONE, number, (Cell){0},
                     g_strdup_printf(_("The game would stop at %s"), error->message));
    char *leftover = message_bank_describe_leftover(bank, number);
    if (leftover)
        findings_add(findings, FAULT_MESSAGE_LEFTOVER, RESCUE_NONE, number, (Cell){0}, leftover);

    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    int milliseconds = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        if (message_token_is_sound(token))
            milliseconds += token->repeats *
                            (token->kind == TOKEN_NOISE ? NOISE_MILLISECONDS : NOTE_MILLISECONDS);
    }
    int seconds = (milliseconds + 500) / 1000;
    g_autofree char *key = message_key(number);
    if (seconds >= LONG_MESSAGE_SECONDS && number != MESSAGE_TITLE_TUNE) /* a key ends that one */
        findings_add(findings, FAULT_LONG_MESSAGE, RESCUE_NONE, number, (Cell){0},
                     g_strdup_printf(ngettext("Message %s (%s) stops the game for about %d second",
                                              "Message %s (%s) stops the game for about %d seconds",
                                              seconds),
                                     key, message_occasion(number), seconds));
}

/* A frame that only the open engine has is shown only by a rescue that places its figure. */
static void mark_frames_in_use(const Levels *levels, bool used[OPEN_SPRITE_COUNT])
{
    memset(used, true, SPRITE_COUNT);
    for (const Rescue *rescue = levels->rescues; rescue < levels->rescues + levels->rescue_count;
         rescue++) {
        for (int i = 0; i < rescue->chaser_count; i++)
            memset(&used[sprite_index_of_chaser(rescue->chasers[i].kind)], true, 2 * FACING_COUNT);
        for (int i = 0; i < rescue->thing_count; i++)
            if (sprite_index_of_thing(rescue->things[i]) >= 0)
                used[sprite_index_of_thing(rescue->things[i])] = true;
    }
}

void check_frames_and_messages(GPtrArray *findings, const Game *game)
{
    bool used[OPEN_SPRITE_COUNT] = {0};
    mark_frames_in_use(&game->levels, used);
    for (int index = 0; index < OPEN_SPRITE_COUNT; index++)
        if (used[index])
            check_frame(findings, game, index);
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        if (!message_bank_has_default(&game->messages, number))
            check_message(findings, &game->messages, number);
}
