/* Whole numbers in BASIC. The usual spelling takes six bytes more than its digits, so programs that
 * are short of room use others. */
#pragma once

#include "formats/basic/program.h"

/* False unless all of `span` is a whole number: digits, VAL "12", CODE "x", NOT PI, SGN PI or
 * INT PI, with or without a minus. */
bool basic_read_number(const GByteArray *program, BasicSpan span, int *value);

/* Uses the usual spelling. */
void basic_write_number(GByteArray *program, BasicSpan span, uint16_t value);

/* Whether any number or VAL in the program spells `value`. */
bool basic_mentions_number(const GByteArray *program, int value);

/* Respells the whole numbers of `line` as briefly as can be, and moves its end. */
void basic_shorten_numbers(GByteArray *program, BasicSpan *line);
