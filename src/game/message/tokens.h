/* A message as a GArray of MessageToken, for editors: decode a body, change the array with GLib's
 * own calls, and store it with message_bank_store() of check.h. Any bytes survive the round trip.
 */
#pragma once

#include "engine/message_codes.h"
#include "game/charset.h"
#include "game/message/bank.h"

typedef enum {
    TOKEN_LETTER, /* value: a code of charset.h; an accented letter takes two bytes */
    TOKEN_INK,    /* value, for this and the next five: the operand. Up to AT, as their codes run */
    TOKEN_PAPER,
    TOKEN_FLASH,
    TOKEN_BRIGHT,
    TOKEN_INVERSE,
    TOKEN_OVER,
    TOKEN_AT,      /* row, column, flow */
    TOKEN_VIEW,    /* value: an attribute byte */
    TOKEN_COUNTER, /* value: a MessageCounter */
    TOKEN_NOTE,    /* note: semitones up from NOTE_BASE_HERTZ; repeats */
    TOKEN_NOISE,   /* repeats */
    TOKEN_REST,    /* repeats */
    TOKEN_BYTE,    /* value: anything else */
    TOKEN_LINE     /* begins a line, and only in a phrase that flows */
} TokenKind;

/* How what follows an {at}, up to the next, is laid out: see flow.h. A centred one has column 0. */
typedef enum { FLOW_NONE, FLOW_WRAP, FLOW_CENTRE } PhraseFlow;

/* The low byte of the number's address. */
typedef enum {
    COUNTER_AMMO = 0x2F,
    COUNTER_ENERGY = 0x31,
    COUNTER_FRIEND_ENERGY = 0x33,
    COUNTER_TIME = 0x36
} MessageCounter;

enum {
    OCTAVE = 12,
    NOTE_COUNT = 15, /* from 0, on both engines */
    LOWEST_NOTE = -OCTAVE,
    HIGHEST_NOTE = NOTE_COUNT - 1 + OCTAVE,
    NOTE_BASE_HERTZ = 482,
    NOTE_MAX_REPEATS = 8,
    NOISE_MAX_REPEATS = 7, /* eight would spell FF */
    TOKEN_MAX_BYTES = 3
};

/* Counted in letters, not bytes; `end` is one past the last. */
typedef struct {
    int start, end;
} TextSpan;

typedef struct {
    TokenKind kind;
    union {
        uint8_t value;
        uint8_t row;
        int8_t note;
    };
    union {
        uint8_t repeats; /* from 1 */
        uint8_t column;
    };
    PhraseFlow flow;
    TextSpan span; /* where it is in the coded text; text.h sets it */
    guint source;  /* the token that it was laid out from; flow.h sets it */
} MessageToken;

GArray *message_tokens_new(void);
GArray *message_tokens_decode(MessageBody body);
GByteArray *message_tokens_encode(const GArray *tokens);

/* The first {at} after `index`, or else the number of tokens. */
guint message_phrase_end(const GArray *tokens, guint index);

/* Of a token that is laid out. Returns how many bytes it wrote. */
size_t message_token_encode(const MessageToken *token, uint8_t bytes[TOKEN_MAX_BYTES]);

static inline MessageToken *message_token_at(const GArray *tokens, guint index)
{
    return &g_array_index(tokens, MessageToken, index);
}

static inline MessageToken message_token_place(int row, int column)
{
    return (MessageToken){TOKEN_AT, .row = row, .column = column};
}

static inline bool message_token_is_sound(const MessageToken *token)
{
    return token->kind == TOKEN_NOTE || token->kind == TOKEN_NOISE || token->kind == TOKEN_REST;
}

/* SHIFT_NONE for all that the original has too. */
static inline SoundShift message_token_shift(const MessageToken *token)
{
    if (token->kind != TOKEN_NOTE)
        return token->kind == TOKEN_REST ? SHIFT_REST : SHIFT_NONE;
    return token->note < 0 ? SHIFT_DOWN : token->note >= NOTE_COUNT ? SHIFT_UP : SHIFT_NONE;
}

/* The cells that it prints, unless it is another code's operand. */
int message_token_cells(const MessageToken *token);

static inline bool message_token_is_accented(const MessageToken *token)
{
    return token->kind == TOKEN_LETTER && token->value >= LETTER_FIRST_ACCENTED;
}

static inline MessageBody message_body_of(const GByteArray *bytes)
{
    return (MessageBody){bytes->data, bytes->len};
}

/* False for the bytes that the game acts on itself, which can be neither letters nor operands of
 * the ROM's codes. */
static inline gboolean message_byte_reaches_printer(unsigned byte)
{
    return byte < CODE_FIRST_SOUND && byte != CODE_VIEW && byte != CODE_COUNTER;
}

/* How many operands the printer takes after `byte`. */
static inline int message_code_operands(uint8_t byte)
{
    if (byte == CODE_ACCENTED)
        return 1;
    return byte < CODE_INK || byte > CODE_TAB ? 0 : byte < CODE_AT ? 1 : 2;
}
