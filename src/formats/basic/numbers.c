#include "formats/basic/numbers.h"

#include "formats/little_endian.h"

enum { MAX_DIGITS = 5, SPELLING_SIZE = MAX_DIGITS + BASIC_NUMBER_SIZE + 1 };

static const char *const made_of_pi[] = {BASIC_NOT BASIC_PI, BASIC_SGN BASIC_PI, NULL,
                                         BASIC_INT BASIC_PI};

/* The ROM goes by the five bytes after the mark, whatever the digits say. */
static bool read_stored_value(const uint8_t *mark, int *value)
{
    enum { EXPONENT_BIAS = 128, WORD_BITS = 16 };
    if (mark[1] == 0) {
        *value = little_endian_get(mark + 3, 2);
        return mark[2] == 0;
    }
    int fraction_bits = WORD_BITS - (mark[1] - EXPONENT_BIAS);
    int mantissa = (mark[2] | 0x80) << 8 | mark[3];
    if (fraction_bits < 0 || fraction_bits >= WORD_BITS || mark[2] & 0x80 || mark[4] || mark[5])
        return false;
    *value = mantissa >> fraction_bits;
    return *value << fraction_bits == mantissa;
}

static bool read_digits(const GByteArray *program, BasicSpan span, int *value)
{
    const uint8_t *bytes = program->data;
    size_t mark = span.start;
    while (mark < span.end && (g_ascii_isdigit(bytes[mark]) || bytes[mark] == ' '))
        mark++;
    return mark > span.start && mark + BASIC_NUMBER_SIZE == span.end &&
           bytes[mark] == BASIC_NUMBER_MARK && read_stored_value(bytes + mark, value);
}

static bool read_unsigned(const GByteArray *program, BasicSpan span, int *value)
{
    bool is_val = basic_take(program, &span, BASIC_VAL);
    if (is_val || basic_take(program, &span, BASIC_CODE)) {
        g_autofree char *text = basic_take_string(program, &span);
        if (!text || span.start != span.end)
            return false;
        gint64 number = (uint8_t)text[0];
        if (is_val && !g_ascii_string_to_signed(g_strstrip(text), 10, -G_MAXUINT16, G_MAXUINT16,
                                                &number, NULL))
            return false;
        *value = number;
        return true;
    }
    for (*value = 0; *value < (int)G_N_ELEMENTS(made_of_pi); ++*value)
        if (made_of_pi[*value] && basic_is(program, span, made_of_pi[*value]))
            return true;
    basic_take(program, &span, BASIC_BIN);
    return read_digits(program, span, value);
}

bool basic_read_number(const GByteArray *program, BasicSpan span, int *value)
{
    bool negative = basic_take(program, &span, "-");
    if (!read_unsigned(program, span, value))
        return false;
    *value = negative ? -*value : *value;
    return true;
}

void basic_write_number(GByteArray *program, BasicSpan span, uint16_t value)
{
    char spelling[SPELLING_SIZE] = "";
    int digits = g_snprintf(spelling, sizeof spelling, "%u", value);
    spelling[digits] = BASIC_NUMBER_MARK;
    little_endian_put((uint8_t *)spelling + digits + 3, 2, value);
    basic_replace(program, span, spelling, digits + BASIC_NUMBER_SIZE);
}

/* Steps `rest` past the next number in the usual spelling or after VAL. Fractions, exponents,
 * binary and the digits in a name are passed over. */
static bool next_number(const GByteArray *program, BasicSpan *rest, BasicSpan *number, int *value)
{
    const uint8_t *bytes = program->data;
    for (uint8_t before = ':'; rest->start < rest->end;) {
        size_t start = rest->start, end = start;
        if (bytes[start] == (uint8_t)BASIC_VAL[0])
            end++;
        while (end < rest->end && g_ascii_isdigit(bytes[end]))
            end++;
        bool is_candidate = end > start && end < rest->end &&
                            (bytes[end] == '"' || bytes[end] == BASIC_NUMBER_MARK);
        rest->start = is_candidate || end == start ? basic_skip(program, end, rest->end) : end;
        *number = (BasicSpan){rest->line, start, rest->start};
        bool is_exponent = (before == '-' || before == '+') && start >= 2 &&
                           g_ascii_tolower(bytes[start - 2]) == 'e';
        if (is_candidate && !g_ascii_isalnum(before) && before != '.' && !is_exponent &&
            before != (uint8_t)BASIC_BIN[0] && read_unsigned(program, *number, value))
            return true;
        if (bytes[start] != ' ')
            before = bytes[start];
    }
    return false;
}

bool basic_mentions_number(const GByteArray *program, int value)
{
    for (BasicSpan line = {0}; basic_next_line(program, &line);) {
        BasicSpan rest = line, number;
        for (int found; next_number(program, &rest, &number, &found);)
            if (found == value)
                return true;
    }
    return false;
}

static void spell_briefly(int value, bool ends_expression, char spelling[SPELLING_SIZE])
{
    /* NOT binds loosely: it would take in any sum that follows it. */
    if (value >= 0 && value < (int)G_N_ELEMENTS(made_of_pi) && made_of_pi[value] &&
        (value != 0 || ends_expression))
        g_strlcpy(spelling, made_of_pi[value], SPELLING_SIZE);
    else
        g_snprintf(spelling, SPELLING_SIZE, BASIC_VAL "\"%d\"", value);
}

void basic_shorten_numbers(GByteArray *program, BasicSpan *line)
{
    BasicSpan rest = *line, number;
    for (int value; next_number(program, &rest, &number, &value);) {
        char spelling[SPELLING_SIZE];
        const uint8_t next = number.end == rest.end ? ':' : program->data[number.end];
        spell_briefly(value, next == ',' || next == ';' || next == ':', spelling);
        size_t old_size = number.end - number.start, size = strlen(spelling);
        if (size >= old_size)
            continue;
        basic_replace(program, number, spelling, size);
        rest.start -= old_size - size;
        rest.end -= old_size - size;
    }
    line->end = rest.end;
}
