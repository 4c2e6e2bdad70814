#include "game/message/tokens.h"

#include "game/message/flow.h"

enum { REPEATS_SHIFT = 4, REPEATS_MASK = 7 };

GArray *message_tokens_new(void)
{
    return g_array_new(FALSE, TRUE, sizeof(MessageToken));
}

static gboolean is_named_counter(uint8_t operand)
{
    return operand == COUNTER_AMMO || operand == COUNTER_ENERGY ||
           operand == COUNTER_FRIEND_ENERGY || operand == COUNTER_TIME;
}

static MessageToken sound_token(uint8_t byte)
{
    const uint8_t pitch = byte & PITCH_MASK, repeats = (byte >> REPEATS_SHIFT & REPEATS_MASK) + 1;
    if (pitch == PITCH_NOISE)
        return (MessageToken){TOKEN_NOISE, .repeats = repeats};
    return (MessageToken){TOKEN_NOTE, .value = pitch, .repeats = repeats};
}

static const int semitones_of_shift[SHIFT_COUNT] = {[SHIFT_DOWN] = -OCTAVE, [SHIFT_UP] = OCTAVE};

/* False unless that is just how the sound would be written. */
static gboolean read_shifted(SoundShift shift, uint8_t byte, MessageToken *token)
{
    *token = sound_token(byte);
    if (byte < CODE_FIRST_SOUND || token->kind != TOKEN_NOTE || shift == SHIFT_NONE)
        return FALSE;
    token->note += semitones_of_shift[shift];
    if (shift == SHIFT_REST && token->note == 0)
        token->kind = TOKEN_REST;
    return message_token_shift(token) == shift;
}

static size_t encode_sound(const MessageToken *token, uint8_t bytes[TOKEN_MAX_BYTES])
{
    const SoundShift shift = message_token_shift(token);
    const int pitch = token->kind == TOKEN_NOTE    ? token->note - semitones_of_shift[shift]
                      : token->kind == TOKEN_NOISE ? PITCH_NOISE
                                                   : 0;
    size_t length = 0;
    if (shift != SHIFT_NONE) {
        bytes[length++] = CODE_ACCENTED;
        bytes[length++] = shift;
    }
    bytes[length] = CODE_FIRST_SOUND | ((token->repeats - 1) & REPEATS_MASK) << REPEATS_SHIFT |
                    (pitch & PITCH_MASK);
    return length + 1;
}

/* The token that `bytes` begin with, if it is a whole code that has a name. */
static gboolean read_code(const uint8_t *bytes, size_t length, MessageToken *token)
{
    const uint8_t code = bytes[0];
    if (length < 2)
        return FALSE;
    if (code == CODE_VIEW || (code == CODE_COUNTER && is_named_counter(bytes[1]))) {
        *token = (MessageToken){code == CODE_VIEW ? TOKEN_VIEW : TOKEN_COUNTER, .value = bytes[1]};
        return TRUE;
    }
    if (code == CODE_ACCENTED && bytes[1] < SHIFT_COUNT)
        return length > 2 && read_shifted(bytes[1], bytes[2], token);
    if (code == CODE_ACCENTED) {
        const int letter = bytes[1] + ACCENTED_OFFSET;
        *token = (MessageToken){TOKEN_LETTER, .value = letter};
        return letter >= LETTER_FIRST_ACCENTED && letter <= LETTER_LAST_ACCENTED;
    }
    if (code < CODE_INK || code > CODE_AT || !message_byte_reaches_printer(bytes[1]))
        return FALSE;
    *token = (MessageToken){TOKEN_INK + (code - CODE_INK), .value = bytes[1]};
    if (code != CODE_AT)
        return TRUE;
    token->column = length > 2 ? bytes[2] : MESSAGE_END;
    return message_byte_reaches_printer(token->column);
}

GArray *message_tokens_decode(MessageBody body)
{
    GArray *tokens = message_tokens_new();
    int operands_due = 0; /* of a ROM code that has no token of its own */
    for (size_t at = 0; at < body.length;) {
        const uint8_t byte = body.bytes[at];
        const MessageToken raw = {TOKEN_BYTE, .value = byte};
        MessageToken token = raw;
        if (byte >= CODE_FIRST_SOUND) {
            token = sound_token(byte);
        } else if (operands_due && message_byte_reaches_printer(byte)) {
            operands_due--;
        } else if (!read_code(body.bytes + at, body.length - at, &token)) {
            token = raw;
            if (byte == CODE_COUNTER && at + 1 < body.length) {
                g_array_append_val(tokens, token);
                token.value = body.bytes[++at];
            } else if (byte >= ' ' && message_byte_reaches_printer(byte)) {
                token.kind = TOKEN_LETTER;
            } else {
                operands_due = message_code_operands(byte);
            }
        }
        g_array_append_val(tokens, token);
        at += message_token_encode(&token, (uint8_t[TOKEN_MAX_BYTES]){0});
    }
    message_flow_recover(tokens);
    return tokens;
}

guint message_phrase_end(const GArray *tokens, guint index)
{
    while (++index < tokens->len)
        if (message_token_at(tokens, index)->kind == TOKEN_AT)
            return index;
    return tokens->len;
}

int message_token_cells(const MessageToken *token)
{
    if (token->kind == TOKEN_COUNTER)
        return COUNTER_WIDTH;
    if (token->kind != TOKEN_LETTER && token->kind != TOKEN_BYTE)
        return 0;
    return message_token_is_accented(token) ||
           (token->value >= ' ' && message_byte_reaches_printer(token->value));
}

size_t message_token_encode(const MessageToken *token, uint8_t bytes[TOKEN_MAX_BYTES])
{
    bytes[1] = token->value;
    bytes[2] = token->column;
    if (message_token_is_accented(token)) {
        bytes[0] = CODE_ACCENTED;
        bytes[1] -= ACCENTED_OFFSET;
        return 2;
    }
    switch (token->kind) {
    case TOKEN_LETTER:
    case TOKEN_BYTE: bytes[0] = token->value; return 1;
    case TOKEN_NOTE:
    case TOKEN_NOISE:
    case TOKEN_REST: return encode_sound(token, bytes);
    case TOKEN_LINE: return 0;
    case TOKEN_VIEW: bytes[0] = CODE_VIEW; return 2;
    case TOKEN_COUNTER: bytes[0] = CODE_COUNTER; return 2;
    default:
        bytes[0] = CODE_INK + (token->kind - TOKEN_INK);
        return token->kind == TOKEN_AT ? 3 : 2;
    }
}

GByteArray *message_tokens_encode(const GArray *tokens)
{
    g_autoptr(GArray) laid = message_flow_lay_out(tokens);
    GByteArray *body = g_byte_array_sized_new(laid->len);
    for (guint i = 0; i < laid->len; i++) {
        uint8_t bytes[TOKEN_MAX_BYTES];
        g_byte_array_append(body, bytes, message_token_encode(message_token_at(laid, i), bytes));
    }
    return body;
}
