#include "game/message/text.h"

#include "game/charset.h"
#include <glib/gi18n.h>

enum { MAX_NEAREST_LETTERS = 16 };

static void append_token(GString *text, const MessageToken *token, CodeStyle style)
{
    if (token->kind != TOKEN_LETTER)
        message_code_append(text, token, style);
    else if (token->value == '{')
        g_string_append(text, "{{");
    else
        g_string_append_unichar(text, charset_to_unicode(token->value));
}

char *message_tokens_spell(GArray *tokens, CodeStyle style)
{
    GString *text = g_string_new(NULL);
    int letters = 0;
    for (guint i = 0; i < tokens->len; i++) {
        MessageToken *token = message_token_at(tokens, i);
        const size_t before = text->len;
        append_token(text, token, style);
        token->span.start = letters;
        letters += g_utf8_strlen(text->str + before, -1);
        token->span.end = letters;
    }
    return g_string_free(text, FALSE);
}

char *message_tokens_to_text(GArray *tokens)
{
    return message_tokens_spell(tokens, CODES_NUMBERED);
}

char *message_bank_text(const MessageBank *bank, int number)
{
    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    return message_tokens_to_text(tokens);
}

/* One letter of the text may be several of the Spectrum's, or none. */
static gboolean read_letter(const char *at, TextSpan span, GArray *tokens, GError **error)
{
    g_autofree char *letter = g_utf8_substring(at, 0, 1);
    char codes[MAX_NEAREST_LETTERS + 1];
    if (*at == '\n' || *at == '\r')
        return MESSAGE_REFUSE(error, _("a message cannot hold a line break; use {line} or {at}"));
    if (!charset_encode(letter, codes, sizeof codes, error))
        return FALSE;
    for (const char *code = codes; *code; code++) {
        const MessageToken token = {TOKEN_LETTER, .value = *code, .span = span};
        if (!message_byte_reaches_printer(token.value) && !message_token_is_accented(&token))
            return MESSAGE_REFUSE(
                error, _("a message cannot print “%s”, which the game takes for a code"), letter);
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

static bool ends_flowing(const GArray *tokens)
{
    for (guint i = tokens->len; i-- > 0;)
        if (message_token_at(tokens, i)->kind == TOKEN_AT)
            return message_token_at(tokens, i)->flow != FLOW_NONE;
    return false;
}

static gboolean read_tokens(const char *at, const char *end, TextSpan span, GArray *tokens,
                            GError **error)
{
    if (*at != '{' || at[1] == '{')
        return read_letter(at, span, tokens, error);
    MessageToken token;
    if (!message_code_read(at, end, &token, error))
        return FALSE;
    if (token.kind == TOKEN_LINE && !ends_flowing(tokens))
        return MESSAGE_REFUSE(error, _("{line} needs a {centre} or {wrap} before it"));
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
        if (read && tokens->len > OPEN_MESSAGE_BANK_SIZE)
            read = MESSAGE_REFUSE(error,
                                  _("the message is too long; all of them share under %d bytes"),
                                  OPEN_MESSAGE_BANK_SIZE);
        if (!read) {
            if (where)
                *where = span;
            return NULL;
        }
    }
    return g_steal_pointer(&tokens);
}
