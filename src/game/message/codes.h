/* How one code, such as "{ink red}" or "{note 7 x2}", is spelled. */
#pragma once

#include "game/message/tokens.h"
#include <gio/gio.h>

/* Sets an error about coded text, and is FALSE. */
#define MESSAGE_REFUSE(error, ...)                                                                 \
    (g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, __VA_ARGS__), FALSE)

/* Colours, notes and switches are written as numbers or by name. Both are always read. A note that
 * the original lacks has only its name. */
typedef enum { CODES_NUMBERED, CODES_NAMED } CodeStyle;

/* Any token but a letter. */
void message_code_append(GString *text, const MessageToken *token, CodeStyle style);

/* `at` is at the opening brace, and `end` just past the closing one, if there is one. */
gboolean message_code_read(const char *at, const char *end, MessageToken *token, GError **error);

typedef struct {
    char text[sizeof "C#7"];
} NoteName;

/* "B3" to "C#7". */
NoteName message_note_name(int note);
