/* Readers of an option's `text`. They print the error when they fail, and leave the value alone
 * when `text` is NULL. */
#pragma once

#include <stdbool.h>

/* Which of `words` it is, in either letter case. They have "|" between them. */
bool option_word(const char *option, const char *text, const char *words, int *index);

bool option_number(const char *option, const char *text, int least, int most, int *number);

/* Whole numbers with commas between. `form` shows them in an error. */
bool option_list(const char *option, const char *text, const char *form, int fewest, int most,
                 int *const numbers[]);

/* A number from 1 to `count`, as an index from 0. Here NULL `text` is the first. */
bool option_index(const char *option, const char *text, int count, int *index);
