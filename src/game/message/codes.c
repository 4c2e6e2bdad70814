#include "game/message/codes.h"

#include "game/message/flow.h"
#include "zx/colour.h"
#include <glib/gi18n.h>

enum { MAX_NUMBERS = 2, NUMBER_CEILING = 1000, MAX_QUOTED_LETTERS = 40 };
enum { USUAL_OCTAVE = 5, NOTE_OF_C5 = 1 };

/* The names of a code's operands, from 0. */
enum { NAMED_OPERANDS = 10 };
static const char *const colours[NAMED_OPERANDS] = {
    "black", "blue", "red", "magenta", "green", "cyan", "yellow", "white", "keep", "contrast"};
static const char *const switches[NAMED_OPERANDS] = {"off", "on", [8] = "keep"};

typedef struct {
    const char *name;
    TokenKind kind;
    int numbers; /* not counting a sound's repeats */
    const char *example;
    const char *const *operands;
    MessageCounter counter;
    PhraseFlow flow;
} CodeSpelling;

static const CodeSpelling spellings[] = {
    {"at", TOKEN_AT, 2, "{at 15,10}"},
    {"centre", TOKEN_AT, 1, "{centre 14}", .flow = FLOW_CENTRE},
    {"center", TOKEN_AT, 1, "{center 14}", .flow = FLOW_CENTRE},
    {"wrap", TOKEN_AT, 2, "{wrap 3,2}", .flow = FLOW_WRAP},
    {"line", TOKEN_LINE, 0, "{line}"},
    {"ink", TOKEN_INK, 1, "{ink red}", colours},
    {"paper", TOKEN_PAPER, 1, "{paper yellow}", colours},
    {"flash", TOKEN_FLASH, 1, "{flash on}", switches},
    {"bright", TOKEN_BRIGHT, 1, "{bright on}", switches},
    {"inverse", TOKEN_INVERSE, 1, "{inverse on}", switches},
    {"over", TOKEN_OVER, 1, "{over on}", switches},
    {"view", TOKEN_VIEW, 1, "{view black on white}"},
    {"ammo", TOKEN_COUNTER, 0, "{ammo}", .counter = COUNTER_AMMO},
    {"energy", TOKEN_COUNTER, 0, "{energy}", .counter = COUNTER_ENERGY},
    {"friend-energy", TOKEN_COUNTER, 0, "{friend-energy}", .counter = COUNTER_FRIEND_ENERGY},
    {"time", TOKEN_COUNTER, 0, "{time}", .counter = COUNTER_TIME},
    {"note", TOKEN_NOTE, 1, "{note C#5 x2}"},
    {"noise", TOKEN_NOISE, 0, "{noise x2}"},
    {"rest", TOKEN_REST, 0, "{rest x2}"},
    {"byte", TOKEN_BYTE, 1, "{byte 13}"},
};

NoteName message_note_name(int note)
{
    static const char *const names[OCTAVE] = {"C",  "C#", "D",  "D#", "E",  "F",
                                              "F#", "G",  "G#", "A",  "A#", "B"};
    const int from_c0 = note - NOTE_OF_C5 + USUAL_OCTAVE * OCTAVE;
    NoteName name;
    g_snprintf(name.text, sizeof name.text, "%s%d", names[from_c0 % OCTAVE], from_c0 / OCTAVE);
    return name;
}

static const CodeSpelling *spelling_of(const MessageToken *token)
{
    const CodeSpelling *spelling = spellings;
    while (spelling->kind != token->kind || spelling->flow != token->flow ||
           (token->kind == TOKEN_COUNTER && spelling->counter != token->value))
        spelling++;
    return spelling;
}

static void append_operand(GString *text, const MessageToken *token, CodeStyle style)
{
    const CodeSpelling *spelling = spelling_of(token);
    const int value = token->value;
    const bool named = style == CODES_NAMED || message_token_shift(token) != SHIFT_NONE;
    if (named && spelling->kind == TOKEN_VIEW)
        g_string_append_printf(text, " %s on %s%s%s", colours[zx_ink(value)],
                               colours[zx_paper(value)], value & ATTRIBUTE_BRIGHT ? " bright" : "",
                               value & ATTRIBUTE_FLASH ? " flash" : "");
    else if (named && spelling->kind == TOKEN_NOTE)
        g_string_append_printf(text, " %s", message_note_name(token->note).text);
    else if (named && spelling->operands && value < NAMED_OPERANDS && spelling->operands[value])
        g_string_append_printf(text, " %s", spelling->operands[value]);
    else
        g_string_append_printf(text, " %d", value);
}

void message_code_append(GString *text, const MessageToken *token, CodeStyle style)
{
    const CodeSpelling *spelling = spelling_of(token);
    g_string_append_printf(text, "{%s", spelling->name);
    if (spelling->numbers > 0)
        append_operand(text, token, style);
    if (spelling->numbers > 1)
        g_string_append_printf(text, ",%d", token->column);
    if (message_token_is_sound(token) && token->repeats > 1)
        g_string_append_printf(text, " x%d", token->repeats);
    g_string_append_c(text, '}');
}

static void skip_spaces(const char **at)
{
    while (g_unichar_isspace(g_utf8_get_char(*at)))
        *at = g_utf8_next_char(*at);
}

static gboolean take(const char **at, const char *text)
{
    skip_spaces(at);
    if (g_ascii_strncasecmp(*at, text, strlen(text)) != 0)
        return FALSE;
    *at += strlen(text);
    return TRUE;
}

static gboolean take_word(const char **at, const char *word)
{
    const char *after = *at;
    if (!take(&after, word) || g_ascii_isalpha(*after))
        return FALSE;
    *at = after;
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

static gboolean take_named(const char **at, const char *const *names, int count, int *number)
{
    for (int i = 0; i < count; i++) {
        if (names[i] && take_word(at, names[i])) {
            *number = i;
            return TRUE;
        }
    }
    return FALSE;
}

/* "Bb5". It may be out of range. */
static gboolean take_note(const char **at, int *note)
{
    static const char scale[] = "C.D.EF.G.A.B";
    const char *letter = g_ascii_isalpha(**at) ? strchr(scale, g_ascii_toupper(**at)) : NULL;
    if (!letter)
        return FALSE;
    (*at)++;
    int semitone = letter - scale, octave = USUAL_OCTAVE;
    if (take(at, "#") || take(at, "♯"))
        semitone++;
    else if (take(at, "b") || take(at, "♭"))
        semitone--;
    take_number(at, &octave);
    *note = NOTE_OF_C5 + (octave - USUAL_OCTAVE) * OCTAVE + semitone;
    return TRUE;
}

static int take_view_switches(const char **at)
{
    for (int bits = 0;;) {
        if (take_word(at, "bright"))
            bits |= ATTRIBUTE_BRIGHT;
        else if (take_word(at, "flash"))
            bits |= ATTRIBUTE_FLASH;
        else
            return bits;
    }
}

/* "white on red", or the paper alone, with "bright" and "flash" anywhere. */
static gboolean take_view(const char **at, int *attribute)
{
    int ink = 0, paper = 0, bits = take_view_switches(at);
    if (!take_named(at, colours, ZX_COLOUR_COUNT, &paper))
        return FALSE;
    if (take_word(at, "on")) {
        ink = paper;
        bits |= take_view_switches(at);
        if (!take_named(at, colours, ZX_COLOUR_COUNT, &paper))
            return FALSE;
    }
    *attribute = bits | take_view_switches(at) | zx_attribute(ink, paper, false);
    return TRUE;
}

static gboolean take_operand(const char **at, const CodeSpelling *spelling, int *number)
{
    if (take_number(at, number)) /* only the original's notes have numbers */
        return spelling->kind != TOKEN_NOTE || *number < NOTE_COUNT;
    if (spelling->operands)
        return take_named(at, spelling->operands, NAMED_OPERANDS, number);
    if (spelling->kind == TOKEN_VIEW)
        return take_view(at, number);
    return spelling->kind == TOKEN_NOTE && take_note(at, number);
}

static const CodeSpelling *take_name(const char **at)
{
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (take_word(at, spellings[i].name))
            return &spellings[i];
    return NULL;
}

static bool is_sound(const CodeSpelling *spelling)
{
    return message_token_is_sound(&(MessageToken){spelling->kind});
}

/* A sound's repeats come back as its second number. */
static gboolean take_numbers(const char *at, const CodeSpelling *spelling, int numbers[MAX_NUMBERS])
{
    for (int i = 0; i < spelling->numbers; i++) {
        if (i > 0)
            take(&at, ",");
        if (!take_operand(&at, spelling, &numbers[i]))
            return FALSE;
    }
    if (is_sound(spelling)) {
        numbers[1] = 1;
        if ((take(&at, "x") || take(&at, "×")) && !take_number(&at, &numbers[1]))
            return FALSE;
    }
    return take(&at, "}");
}

static gboolean refuse_shape(const CodeSpelling *spelling, const char *code, GError **error)
{
    if (spelling->operands == colours || spelling->kind == TOKEN_VIEW)
        return MESSAGE_REFUSE(
            error,
            /* Translators: the names of the colours stay in English. */
            _("“%s” should look like %s; the colours are black, blue, red, magenta, "
              "green, cyan, yellow and white"),
            code, spelling->example);
    if (spelling->kind == TOKEN_NOTE)
        return MESSAGE_REFUSE(error,
                              _("“%s” should look like %s; the notes are B4 to C#6, or 0 to 14, "
                                "and on the open engine B3 to C#7"),
                              code, spelling->example);
    return MESSAGE_REFUSE(error, _("“%s” should look like %s"), code, spelling->example);
}

static gboolean numbers_fit(const CodeSpelling *spelling, const int numbers[MAX_NUMBERS],
                            const char *code, GError **error)
{
    const TokenKind kind = spelling->kind;
    if (is_sound(spelling)) {
        const int most = kind == TOKEN_NOISE ? NOISE_MAX_REPEATS : NOTE_MAX_REPEATS;
        if (numbers[0] < LOWEST_NOTE || numbers[0] > HIGHEST_NOTE)
            return refuse_shape(spelling, code, error);
        if (numbers[1] < 1 || numbers[1] > most)
            return MESSAGE_REFUSE(error, _("in “%s”, the length must be x1 to x%d"), code, most);
    } else if (kind == TOKEN_VIEW && numbers[0] >= MESSAGE_END) {
        return MESSAGE_REFUSE(
            error,
            _("in “%s”, the number must be 0 to 254: bright, flashing white on white "
              "would end the message"),
            code);
    } else if (kind == TOKEN_VIEW || kind == TOKEN_BYTE) {
        if (numbers[0] >= MESSAGE_END)
            return MESSAGE_REFUSE(error, _("in “%s”, the number must be 0 to 254"), code);
    } else if (spelling->flow == FLOW_WRAP && !message_cell_is_in_view(VIEW_LAST_ROW, numbers[1])) {
        return MESSAGE_REFUSE(error, _("in “%s”, the column must be 1 to 30"), code);
    } else if (!message_byte_reaches_printer(numbers[0]) ||
               !message_byte_reaches_printer(numbers[1])) {
        return MESSAGE_REFUSE(error, _("in “%s”, a number is too large"), code);
    }
    return TRUE;
}

gboolean message_code_read(const char *at, const char *end, MessageToken *token, GError **error)
{
    const glong letters = g_utf8_strlen(at, end - at);
    g_autofree char *code = g_utf8_substring(at, 0, MIN(letters, MAX_QUOTED_LETTERS));
    if (end[-1] != '}')
        return MESSAGE_REFUSE(error, _("“%s” has no closing brace; to print a brace, type {{"),
                              code);
    at++;
    const CodeSpelling *spelling = take_name(&at);
    if (!spelling)
        return MESSAGE_REFUSE(
            error,
            _("“%s” is not a code; the codes are at, centre, wrap, line, ink, paper, "
              "flash, bright, inverse, over, view, ammo, energy, friend-energy, time, "
              "note, noise, rest and byte"),
            code);
    int numbers[MAX_NUMBERS] = {spelling->counter};
    if (!take_numbers(at, spelling, numbers))
        return refuse_shape(spelling, code, error);
    *token = (MessageToken){spelling->kind, .value = numbers[0], .column = numbers[1],
                            .flow = spelling->flow};
    return numbers_fit(spelling, numbers, code, error);
}
