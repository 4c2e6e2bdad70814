/* The open engine's events, and what they say until a game changes them. */
#pragma once

#include "engine/beeper_tunes.h"
#include "game/message/bank.h"

/* Whether the game has an event that plays message `number`. */
bool message_is_event(int number);

/* The last events, which have only sounds. */
static inline bool message_is_tune(int number)
{
    return number >= MESSAGE_TITLE_TUNE && number <= MESSAGE_LAMENT;
}

/* Whether it is among those that a game may add for signs. */
static inline bool message_is_added(int number)
{
    return number > MESSAGE_COUNT && number <= SIGN_MAX_NUMBER;
}

/* As files spell it: "18", or for an event "door-locked". */
char *message_key(int number);

/* In any letter case, and with spaces or underscores for hyphens. 0 if there is no such message. */
int message_number_of_key(const char *key);

/* Whether a game leaves it as it comes. The original's 17 have no defaults, so never. */
bool message_bank_has_default(const MessageBank *bank, int number);

/* Empty, but for an event. */
MessageBody message_default_body(int number);
