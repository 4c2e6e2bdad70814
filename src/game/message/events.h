/* The open engine's events, and what they say until a game changes them. */
#pragma once

#include "game/message/bank.h"

/* Whether the game has an event that plays message `number`. */
bool message_is_event(int number);

/* Of an event, as files spell it: "door-locked". */
const char *message_event_name(int number);

/* Empty, but for an event. */
MessageBody message_default_body(int number);
