#include "formats/basic/program.h"

#include "formats/little_endian.h"

enum { LINE_LENGTH = 2, LINE_HEADER_SIZE = 4, ENTER = 0x0D, FIRST_VARIABLE_BYTE = 0x40 };

bool basic_next_line(const GByteArray *program, BasicSpan *line)
{
    size_t position = line->end ? line->end + 1 : 0, start = position + LINE_HEADER_SIZE;
    if (start > program->len || program->data[position] >= FIRST_VARIABLE_BYTE)
        return false;
    size_t length = little_endian_get(program->data + position + LINE_LENGTH, 2);
    if (length == 0 || start + length > program->len)
        return false;
    *line = (BasicSpan){position, start, start + length - 1};
    return true;
}

int basic_line_number(const GByteArray *program, BasicSpan span)
{
    return program->data[span.line] << 8 | program->data[span.line + 1];
}

bool basic_find_line(const GByteArray *program, int number, BasicSpan *line)
{
    for (*line = (BasicSpan){0}; basic_next_line(program, line);)
        if (basic_line_number(program, *line) == number)
            return true;
    return false;
}

size_t basic_skip(const GByteArray *program, size_t position, size_t end)
{
    const uint8_t *bytes = program->data;
    if (bytes[position] == BASIC_NUMBER_MARK)
        return MIN(position + BASIC_NUMBER_SIZE, end);
    if (bytes[position] == (uint8_t)BASIC_REM[0])
        return end;
    if (bytes[position] != '"')
        return position + 1;
    const uint8_t *closing = memchr(bytes + position + 1, '"', end - position - 1);
    return closing ? (size_t)(closing + 1 - bytes) : end;
}

static void skip_spaces(const GByteArray *program, BasicSpan *span)
{
    while (span->start < span->end && program->data[span->start] == ' ')
        span->start++;
}

bool basic_split(const GByteArray *program, BasicSpan *rest, uint8_t separator, BasicSpan *item)
{
    skip_spaces(program, rest);
    if (rest->start >= rest->end)
        return false;
    *item = (BasicSpan){rest->line, rest->start, rest->start};
    while (rest->start < rest->end && program->data[rest->start] != separator) {
        bool is_space = program->data[rest->start] == ' ';
        rest->start = basic_skip(program, rest->start, rest->end);
        if (!is_space)
            item->end = rest->start;
    }
    rest->start = MIN(rest->start + 1, rest->end);
    return true;
}

bool basic_take(const GByteArray *program, BasicSpan *span, const char *text)
{
    BasicSpan rest = *span;
    for (skip_spaces(program, &rest); *text; text++) {
        if (rest.start >= rest.end ||
            g_ascii_tolower(program->data[rest.start++]) != g_ascii_tolower(*text))
            return false;
        skip_spaces(program, &rest);
    }
    *span = rest;
    return true;
}

bool basic_is(const GByteArray *program, BasicSpan span, const char *text)
{
    return basic_take(program, &span, text) && span.start == span.end;
}

char *basic_take_string(const GByteArray *program, BasicSpan *span)
{
    const uint8_t *bytes = program->data;
    skip_spaces(program, span);
    if (span->start >= span->end || bytes[span->start] != '"')
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = span->start + 1; i < span->end && bytes[i]; i++) {
        if (bytes[i] == '"' && (++i == span->end || bytes[i] != '"')) {
            span->start = i;
            skip_spaces(program, span);
            return g_string_free(g_steal_pointer(&text), FALSE);
        }
        g_string_append_c(text, bytes[i]);
    }
    return NULL;
}

char *basic_quote(const char *text)
{
    GString *quoted = g_string_new(text);
    g_string_replace(quoted, "\"", "\"\"", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(quoted, '"'), '"'), FALSE);
}

void basic_replace(GByteArray *program, BasicSpan span, const void *bytes, size_t size)
{
    size_t old_size = span.end - span.start, tail = program->len - span.end;
    uint8_t *length = program->data + span.line + LINE_LENGTH;
    little_endian_put(length, 2, little_endian_get(length, 2) + size - old_size);
    g_byte_array_set_size(program, MAX(program->len, span.start + size + tail));
    memmove(program->data + span.start + size, program->data + span.end, tail);
    memcpy(program->data + span.start, bytes, size);
    g_byte_array_set_size(program, span.start + size + tail);
}

void basic_replace_text(GByteArray *program, BasicSpan span, const char *text)
{
    basic_replace(program, span, text, strlen(text));
}

void basic_remove_line(GByteArray *program, BasicSpan line)
{
    g_byte_array_remove_range(program, line.line, line.end + 1 - line.line);
}

static void append_line(GByteArray *program, int number, const void *bytes, size_t size)
{
    size_t line = program->len, start = line + LINE_HEADER_SIZE;
    const uint8_t empty[] = {number >> 8, number, 1, 0, ENTER};
    g_byte_array_append(program, empty, sizeof empty);
    basic_replace(program, (BasicSpan){line, start, start}, bytes, size);
}

void basic_append_line(GByteArray *program, int number, const char *text)
{
    append_line(program, number, text, strlen(text));
}

void basic_append_remark(GByteArray *program, int number, const uint8_t *bytes, size_t size)
{
    g_autoptr(GByteArray) line = g_byte_array_new();
    g_byte_array_append(line, (const uint8_t *)BASIC_REM, 1);
    g_byte_array_append(line, bytes, size);
    append_line(program, number, line->data, line->len);
}
