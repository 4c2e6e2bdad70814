/* Sinclair BASIC as it is stored: each line is a number, a length, tokens and ENTER. A program is
 * a GByteArray of lines, without variables, and may hold anything at all.
 *
 *     BasicSpan rest, statement;
 *     if (basic_find_line(program, 750, &rest))
 *         while (basic_split(program, &rest, ':', &statement))
 *             if (basic_take(program, &statement, BASIC_POKE)) ...
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Tokens, as strings so that they join up into lines. */
#define BASIC_PI "\xA7"
#define BASIC_SCREEN "\xAA"
#define BASIC_AT "\xAC"
#define BASIC_CODE "\xAF"
#define BASIC_VAL "\xB0"
#define BASIC_INT "\xBA"
#define BASIC_SGN "\xBC"
#define BASIC_PEEK "\xBE"
#define BASIC_USR "\xC0"
#define BASIC_NOT "\xC3"
#define BASIC_BIN "\xC4"
#define BASIC_MERGE "\xD5"
#define BASIC_INK "\xD9"
#define BASIC_PAPER "\xDA"
#define BASIC_DATA "\xE4"
#define BASIC_BORDER "\xE7"
#define BASIC_REM "\xEA"
#define BASIC_GO_TO "\xEC"
#define BASIC_GO_SUB "\xED"
#define BASIC_LOAD "\xEF"
#define BASIC_LET "\xF1"
#define BASIC_POKE "\xF4"
#define BASIC_PRINT "\xF5"
#define BASIC_RUN "\xF7"
#define BASIC_RANDOMIZE "\xF9"
#define BASIC_CLEAR "\xFD"
#define BASIC_RETURN "\xFE"

/* After a number's digits come this mark and five bytes of its value. */
enum { BASIC_NUMBER_MARK = 0x0E, BASIC_NUMBER_SIZE = 6 };

/* Offsets into a program. An edit moves whatever is after it. */
typedef struct {
    size_t line; /* where the line that holds it begins */
    size_t start, end;
} BasicSpan;

/* Steps a zeroed `line` through the lines' tokens, without their ENTERs. */
bool basic_next_line(const GByteArray *program, BasicSpan *line);
int basic_line_number(const GByteArray *program, BasicSpan span);
bool basic_find_line(const GByteArray *program, int number, BasicSpan *line);

/* Where the element at `position` ends: a string, a remark, a number's value or else one byte. */
size_t basic_skip(const GByteArray *program, size_t position, size_t end);

/* Takes from `rest` all up to the next `separator`, without spaces round it. */
bool basic_split(const GByteArray *program, BasicSpan *rest, uint8_t separator, BasicSpan *item);

/* Takes `text` from the front of `span`, if it is there, in either letter case and past spaces. */
bool basic_take(const GByteArray *program, BasicSpan *span, const char *text);

/* Whether `span` is `text` and no more. */
bool basic_is(const GByteArray *program, BasicSpan span, const char *text);

/* Takes a string in quotes from the front of `span`. NULL if there is none or it holds a zero. */
char *basic_take_string(const GByteArray *program, BasicSpan *span);
char *basic_quote(const char *text);

void basic_replace(GByteArray *program, BasicSpan span, const void *bytes, size_t size);
void basic_replace_text(GByteArray *program, BasicSpan span, const char *text);
void basic_remove_line(GByteArray *program, BasicSpan line);
void basic_append_line(GByteArray *program, int number, const char *text);

/* A line that holds any bytes, after a REM. */
void basic_append_remark(GByteArray *program, int number, const uint8_t *bytes, size_t size);
