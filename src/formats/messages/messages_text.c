#include "formats/messages/messages_text.h"

#include "formats/text_file.h"
#include "game/abilities.h"
#include "game/message/check.h"
#include "game/message/events.h"
#include "game/message/flow.h"
#include "game/message/roster.h"
#include "game/message/text.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
    int line; /* 0 for a message that the file does not mention */
    GByteArray *bytes;
} Entry;

/* Editors add and drop spaces at the ends of lines, so one that matters is written as a code. */
static void protect_space(MessageToken *token)
{
    if (token->kind == TOKEN_LETTER && token->value == ' ')
        token->kind = TOKEN_BYTE;
}

static bool is_open_code(const MessageToken *token)
{
    return message_token_is_accented(token) || message_token_shift(token) != SHIFT_NONE;
}

/* On the original, the bytes of an accent or a shifted sound are neither, and must come back as
 * they are. */
static void protect_open_codes(GArray **written)
{
    guint first = 0;
    while (first < (*written)->len && !is_open_code(message_token_at(*written, first)))
        first++;
    if (first == (*written)->len)
        return;
    GArray *tokens = message_flow_lay_out(*written); /* or a line could break between them */
    g_array_unref(*written);
    *written = tokens;
    for (guint i = 0; i < tokens->len; i++) {
        uint8_t bytes[TOKEN_MAX_BYTES];
        if (!is_open_code(message_token_at(tokens, i)))
            continue;
        size_t length = message_token_encode(message_token_at(tokens, i), bytes);
        g_array_remove_index(tokens, i);
        while (length--)
            g_array_insert_val(tokens, i, ((MessageToken){TOKEN_BYTE, .value = bytes[length]}));
    }
}

/* An event that the file leaves out is the same in every game. */
static bool is_written(const Game *game, int number)
{
    return game_has_message(game, number) &&
           !(message_is_event(number) && message_bank_has_default(&game->messages, number));
}

GBytes *messages_export_text(const Game *game, GError **error)
{
    GString *file = g_string_new(NULL);
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++) {
        if (!is_written(game, number))
            continue;
        g_autoptr(GArray) tokens =
            message_tokens_decode(message_bank_body(&game->messages, number));
        if (!alphabet_has(game_abilities(game)->alphabet, LETTER_FIRST_ACCENTED))
            protect_open_codes(&tokens);
        if (tokens->len) {
            protect_space(message_token_at(tokens, 0));
            protect_space(message_token_at(tokens, tokens->len - 1));
        }
        g_autofree char *text = message_tokens_to_text(tokens);
        g_autofree char *key = message_key(number);
        g_string_append_printf(file, "%s:%s%s\n", key, *text ? " " : "", text);
    }
    return g_string_free_to_bytes(file);
}

/* Cuts the line at its colon. Gives 0 with an error. */
static int read_number(const Game *game, char *line, GError **error)
{
    g_autofree char *excerpt = text_excerpt(line);
    char *colon = strchr(line, ':');
    if (colon)
        *colon = '\0';
    const int number = colon ? message_number_of_key(text_trim(line)) : 0;
    if (game_abilities(game)->has_own_levels && !number)
        text_refuse(error,
                    _("“%s” does not begin with a message’s number, 1 to %d, or an event such as "
                      "door-locked, and a colon"),
                    excerpt, SIGN_MAX_NUMBER);
    else if (!number)
        text_refuse(error, _("“%s” does not begin with a message’s number, 1 to 17, and a colon"),
                    excerpt);
    else if (number > MESSAGE_COUNT && !game_abilities(game)->has_own_levels)
        text_refuse(error, _("“%s” needs the open engine; the original has only messages 1 to 17"),
                    excerpt);
    else
        return number;
    return 0;
}

static gboolean read_line(const Game *game, char *line, int line_number,
                          Entry entries[OPEN_MESSAGE_COUNT], GError **error)
{
    char *colon = strchr(line, ':');
    const int number = read_number(game, line, error);
    if (!number)
        return FALSE;
    g_autofree char *key = message_key(number);
    g_autofree char *spelled = game_spell(game, text_trim(colon + 1));
    g_autoptr(GArray) tokens = message_tokens_from_text(spelled, NULL, error);
    if (!tokens || !game_check_sounds(game, tokens, NULL, error)) {
        g_prefix_error(error, _("message %s: "), key);
        return FALSE;
    }
    g_autoptr(GByteArray) bytes = message_tokens_encode(tokens);
    Entry *entry = &entries[number - 1];
    if (!entry->line) {
        *entry = (Entry){line_number, g_steal_pointer(&bytes)};
    } else if (!message_body_equal(message_body_of(bytes), message_body_of(entry->bytes))) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("message %s was given another text on line %d"), key, entry->line);
        return FALSE;
    }
    return TRUE;
}

static gboolean read_entries(const Game *game, GBytes *bytes, Entry entries[OPEN_MESSAGE_COUNT],
                             GError **error)
{
    g_autoptr(TextFile) file = text_file_new(bytes, error);
    if (!file)
        return FALSE;
    gboolean found = FALSE;
    for (char *line; (line = text_file_next(file));) {
        line = text_trim(line);
        if (!*line || *line == '#')
            continue;
        if (!read_line(game, line, text_file_line_number(file), entries, error))
            return text_file_blame(file, error);
        found = TRUE;
    }
    if (!found)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("the file holds no messages"));
    return found;
}

/* All at once, so that a later line may make the room that an earlier one needs. */
static gboolean apply_entries(Game *game, const Entry entries[OPEN_MESSAGE_COUNT], GError **error)
{
    MessageBody bodies[OPEN_MESSAGE_COUNT];
    gboolean changed[OPEN_MESSAGE_COUNT];
    int longest = 0;
    for (int i = 0; i < OPEN_MESSAGE_COUNT; i++) {
        const MessageBody old = message_bank_body(&game->messages, i + 1);
        bodies[i] = entries[i].line ? message_body_of(entries[i].bytes) : old;
        changed[i] = !message_body_equal(old, bodies[i]);
        if (changed[i] && (!changed[longest] || bodies[i].length > bodies[longest].length))
            longest = i;
    }
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    if (!message_bank_replace_all(&edited->messages, bodies, error) ||
        !game_check_message_room(edited, error)) {
        g_autofree char *key = message_key(longest + 1);
        g_prefix_error(error, _("line %d: message %s: "), entries[longest].line, key);
        return FALSE;
    }
    for (int i = 0; i < OPEN_MESSAGE_COUNT; i++) {
        if (changed[i] && !message_bank_check_one(&edited->messages, i + 1, error)) {
            g_prefix_error(error, _("line %d: "), entries[i].line);
            return FALSE;
        }
    }
    game->messages = edited->messages;
    return TRUE;
}

gboolean messages_import_text(Game *game, GBytes *bytes, GError **error)
{
    Entry entries[OPEN_MESSAGE_COUNT] = {0};
    const gboolean imported =
        read_entries(game, bytes, entries, error) && apply_entries(game, entries, error);
    for (int i = 0; i < OPEN_MESSAGE_COUNT; i++)
        g_clear_pointer(&entries[i].bytes, g_byte_array_unref);
    return imported;
}
