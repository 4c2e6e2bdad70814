#include "game/message/text.h"

#include "game/charset.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum { MAX_NUMBERS = 2, NUMBER_CEILING = 1000, MAX_QUOTED_LETTERS = 24, MAX_NEAREST_LETTERS = 16 };

typedef struct {
    const char *name;
    TokenKind kind;
    int numbers; /* not counting a sound's repeats */
    MessageCounter counter;
    const char *example;
} CodeSpelling;

static const CodeSpelling spellings[] = {
    {"at", TOKEN_AT, 2, .example = "{at 15,10}"},
    {"ink", TOKEN_INK, 1, .example = "{ink 2}"},
    {"paper", TOKEN_PAPER, 1, .example = "{paper 6}"},
    {"flash", TOKEN_FLASH, 1, .example = "{flash 1}"},
    {"bright", TOKEN_BRIGHT, 1, .example = "{bright 1}"},
    {"inverse", TOKEN_INVERSE, 1, .example = "{inverse 1}"},
    {"over", TOKEN_OVER, 1, .example = "{over 1}"},
    {"view", TOKEN_VIEW, 1, .example = "{view 56}"},
    {"ammo", TOKEN_COUNTER, 0, COUNTER_AMMO, "{ammo}"},
    {"energy", TOKEN_COUNTER, 0, COUNTER_ENERGY, "{energy}"},
    {"friend-energy", TOKEN_COUNTER, 0, COUNTER_FRIEND_ENERGY, "{friend-energy}"},
    {"time", TOKEN_COUNTER, 0, COUNTER_TIME, "{time}"},
    {"note", TOKEN_NOTE, 1, .example = "{note 7 x2}"},
    {"noise", TOKEN_NOISE, 0, .example = "{noise x2}"},
    {"byte", TOKEN_BYTE, 1, .example = "{byte 13}"},
};

static gboolean is_sound(TokenKind kind)
{
    return kind == TOKEN_NOTE || kind == TOKEN_NOISE;
}

static void append_token(GString *text, const MessageToken *token)
{
    if (token->kind == TOKEN_LETTER) {
        if (token->value == '{')
            g_string_append_c(text, '{');
        g_string_append_unichar(text, charset_to_unicode(token->value));
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const CodeSpelling *spelling = &spellings[i];
        if (spelling->kind != token->kind ||
            (token->kind == TOKEN_COUNTER && spelling->counter != token->value))
            continue;
        g_string_append_printf(text, "{%s", spelling->name);
        if (spelling->numbers > 0)
            g_string_append_printf(text, " %d", token->value);
        if (spelling->numbers > 1)
            g_string_append_printf(text, ",%d", token->column);
        if (is_sound(token->kind) && token->repeats > 1)
            g_string_append_printf(text, " x%d", token->repeats);
        g_string_append_c(text, '}');
    }
}

char *message_tokens_to_text(GArray *tokens)
{
    GString *text = g_string_new(NULL);
    int letters = 0;
    for (guint i = 0; i < tokens->len; i++) {
        MessageToken *token = message_token_at(tokens, i);
        const size_t before = text->len;
        append_token(text, token);
        token->span.start = letters;
        letters += g_utf8_strlen(text->str + before, -1);
        token->span.end = letters;
    }
    return g_string_free(text, FALSE);
}

char *message_bank_text(const MessageBank *bank, int number)
{
    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    return message_tokens_to_text(tokens);
}

#define REFUSE(error, ...)                                                                         \
    (g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, __VA_ARGS__), FALSE)

static void skip_spaces(const char **at)
{
    while (g_unichar_isspace(g_utf8_get_char(*at)))
        *at = g_utf8_next_char(*at);
}

static gboolean take(const char **at, const char *word)
{
    skip_spaces(at);
    if (g_ascii_strncasecmp(*at, word, strlen(word)) != 0)
        return FALSE;
    *at += strlen(word);
    return TRUE;
}

static gboolean take_number(const char **at, int *number)
{
    skip_spaces(at);
    if (!g_ascii_isdigit(**at))
        return FALSE;
    for (*number = 0; g_ascii_isdigit(**at); (*at)++)
        *number = MIN(*number * 10 + g_ascii_digit_value(**at), NUMBER_CEILING);
    return TRUE;
}

static const CodeSpelling *take_name(const char **at)
{
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const char *after = *at;
        if (take(&after, spellings[i].name) && !g_ascii_isalpha(*after)) {
            *at = after;
            return &spellings[i];
        }
    }
    return NULL;
}

/* A sound's repeats come back as its second number. */
static gboolean take_numbers(const char *at, const CodeSpelling *spelling, int numbers[MAX_NUMBERS])
{
    for (int i = 0; i < spelling->numbers; i++) {
        if (i > 0)
            take(&at, ",");
        if (!take_number(&at, &numbers[i]))
            return FALSE;
    }
    if (is_sound(spelling->kind)) {
        numbers[1] = 1;
        if ((take(&at, "x") || take(&at, "×")) && !take_number(&at, &numbers[1]))
            return FALSE;
    }
    return take(&at, "}");
}

static gboolean numbers_fit(TokenKind kind, const int numbers[MAX_NUMBERS], const char *code,
                            GError **error)
{
    if (is_sound(kind)) {
        const int most = kind == TOKEN_NOTE ? NOTE_MAX_REPEATS : NOISE_MAX_REPEATS;
        if (numbers[0] >= NOTE_COUNT)
            return REFUSE(error, _("in “%s”, the note must be 0 to 14"), code);
        if (numbers[1] < 1 || numbers[1] > most)
            return REFUSE(error, _("in “%s”, the length must be x1 to x%d"), code, most);
    } else if (kind == TOKEN_VIEW || kind == TOKEN_BYTE) {
        if (numbers[0] >= MESSAGE_END)
            return REFUSE(error, _("in “%s”, the number must be 0 to 254"), code);
    } else if (!message_byte_reaches_printer(numbers[0]) ||
               !message_byte_reaches_printer(numbers[1])) {
        return REFUSE(error, _("in “%s”, a number is too large"), code);
    }
    return TRUE;
}

/* `at` is at the opening brace, and `end` just past the closing one. */
static gboolean read_code(const char *at, const char *end, MessageToken *token, GError **error)
{
    const glong letters = g_utf8_strlen(at, end - at);
    g_autofree char *code = g_utf8_substring(at, 0, MIN(letters, MAX_QUOTED_LETTERS));
    if (end[-1] != '}')
        return REFUSE(error, _("“%s” has no closing brace; to print a brace, type {{"), code);
    at++;
    const CodeSpelling *spelling = take_name(&at);
    if (!spelling)
        return REFUSE(error,
                      _("“%s” is not a code; the codes are at, ink, paper, flash, bright, inverse, "
                        "over, view, ammo, energy, friend-energy, time, note, noise and byte"),
                      code);
    int numbers[MAX_NUMBERS] = {spelling->counter};
    if (!take_numbers(at, spelling, numbers))
        return REFUSE(error, _("“%s” should look like %s"), code, spelling->example);
    *token = (MessageToken){spelling->kind, .value = numbers[0], .column = numbers[1]};
    return numbers_fit(spelling->kind, numbers, code, error);
}

/* One letter of the text may be several of the Spectrum's, or none. */
static gboolean read_letter(const char *at, TextSpan span, GArray *tokens, GError **error)
{
    g_autofree char *letter = g_utf8_substring(at, 0, 1);
    char codes[MAX_NEAREST_LETTERS + 1];
    if (*at == '\n' || *at == '\r')
        return REFUSE(error, _("a message cannot hold a line break; place text with {at}"));
    if (!charset_encode(letter, codes, sizeof codes, error))
        return FALSE;
    for (const char *code = codes; *code; code++) {
        const MessageToken token = {TOKEN_LETTER, .value = *code, .span = span};
        if (!message_byte_reaches_printer(token.value) && !message_token_is_accented(&token))
            return REFUSE(error, _("a message cannot print “%s”, which the game takes for a code"),
                          letter);
        g_array_append_val(tokens, token);
    }
    return TRUE;
}

/* Where the letter or code at `at` ends. */
static const char *find_end(const char *at)
{
    if (*at != '{')
        return g_utf8_next_char(at);
    if (at[1] == '{')
        return at + 2;
    const char *end = at + 1 + strcspn(at + 1, "{}");
    return end + (*end == '}');
}

static gboolean read_tokens(const char *at, const char *end, TextSpan span, GArray *tokens,
                            GError **error)
{
    if (*at != '{' || at[1] == '{')
        return read_letter(at, span, tokens, error);
    MessageToken token;
    if (!read_code(at, end, &token, error))
        return FALSE;
    token.span = span;
    g_array_append_val(tokens, token);
    return TRUE;
}

GArray *message_tokens_from_text(const char *text, TextSpan *where, GError **error)
{
    g_autoptr(GArray) tokens = message_tokens_new();
    TextSpan span = {0};
    for (const char *at = text, *end; *at; at = end) {
        end = find_end(at);
        span = (TextSpan){span.end, span.end + g_utf8_strlen(at, end - at)};
        gboolean read = read_tokens(at, end, span, tokens, error);
        if (read && tokens->len > MESSAGE_BANK_SIZE)
            read = REFUSE(error, _("the message is too long; all 17 share under %d bytes"),
                          MESSAGE_BANK_SIZE);
        if (!read) {
            if (where)
                *where = span;
            return NULL;
        }
    }
    return g_steal_pointer(&tokens);
}
