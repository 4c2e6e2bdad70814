/* Reads and changes a MessageBank. tokens.h turns a body into a list to edit, text.h into coded
 * text, and check.h says whether the game would survive it. */
#pragma once

#include "game/game_messages.h"
#include <glib.h>
#include <stdbool.h>

/* Borrowed bytes, without the stream byte and the FF. */
typedef struct {
    const uint8_t *bytes;
    size_t length;
} MessageBody;

/* From the Spectrum's memory at ADDRESS_MESSAGES. Fails unless all 17 are there. The others get
 * their defaults. */
gboolean message_bank_read(MessageBank *bank, const uint8_t memory[MESSAGE_BANK_SIZE],
                           GError **error);

/* Empty messages, but for the events, which get their defaults. */
void message_bank_clear(MessageBank *bank);

/* Of the first 17: their bytes up to and including the last FF, and what the original has left. */
size_t message_bank_used(const MessageBank *bank);
size_t message_bank_room(const MessageBank *bank);
gboolean message_bank_fits_original(const MessageBank *bank, GError **error);

/* What is left of the bank itself. */
size_t message_bank_whole_room(const MessageBank *bank);

MessageBody message_bank_body(const MessageBank *bank, int number);
uint8_t message_bank_stream(const MessageBank *bank, int number);

/* These fail, changing nothing, only on an FF or for want of room. The bodies may point into
 * `bank`. */
gboolean message_bank_replace(MessageBank *bank, int number, MessageBody body, GError **error);
gboolean message_bank_replace_all(MessageBank *bank, const MessageBody bodies[OPEN_MESSAGE_COUNT],
                                  GError **error);

gboolean message_body_equal(MessageBody a, MessageBody b);

/* How many times playing the message calls the game's random number generator. */
uint32_t message_random_calls(const MessageBank *bank, int number);

/* When it plays, translated: "The player falls badly". */
const char *message_occasion(int number);
