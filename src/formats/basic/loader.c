#include "formats/basic/loader.h"

#include "engine/layout.h"
#include "formats/basic/numbers.h"

#define NUMBER(digits) BASIC_VAL "\"" digits "\""
#define LOAD_NEXT BASIC_LOAD "\"\""
#define BLACK_AND_CLEAR                                                                            \
    BASIC_BORDER BASIC_NOT BASIC_PI ":" BASIC_PAPER BASIC_NOT BASIC_PI                             \
                                    ":" BASIC_INK NUMBER("7") ":" BASIC_CLEAR NUMBER("%d") ":"

/* These move the screen channel's routine from 09F4 to a RET at 096F, and back, on Sinclair's ROM
 * and on OpenSE. CLS and RUN move it back too. */
#define MUTE BASIC_POKE NUMBER("23739") "," NUMBER("111")
#define UNMUTE BASIC_POKE NUMBER("23739") "," NUMBER("244")
#define LOAD_SCREEN LOAD_NEXT BASIC_SCREEN ":" MUTE ":"

typedef enum { LOADS_NOTHING, LOADS_PROGRAM, LOADS_SCREEN, LOADS_CODE } Loads;

static GByteArray *program_of_line(const char *text)
{
    GByteArray *program = g_byte_array_new();
    basic_append_line(program, LOADER_LINE, text);
    return program;
}

GByteArray *loader_new(uint16_t start)
{
    g_autofree char *text =
        g_strdup_printf(BLACK_AND_CLEAR LOAD_NEXT BASIC_CODE ":" LOAD_NEXT, start - 1);
    return program_of_line(text);
}

/* Where a program begins depends on the machine and on what is plugged into it. The code is five
 * bytes on, past its line's number and length and the REM. */
#define CODE_IN_FIRST_LINE NUMBER("5+" BASIC_PEEK "23635+256*" BASIC_PEEK "23636")

GByteArray *loader_new_with_code(const GByteArray *code, uint16_t start, const char *apology)
{
    g_autofree char *quoted = apology ? basic_quote(apology) : NULL;
    g_autofree char *text =
        g_strdup_printf(BLACK_AND_CLEAR BASIC_RANDOMIZE BASIC_USR CODE_IN_FIRST_LINE "%s%s",
                        start - 1, quoted ? ":" BASIC_PRINT : "", quoted ? quoted : "");
    GByteArray *program = g_byte_array_new();
    basic_append_remark(program, 1, code->data, code->len);
    basic_append_line(program, LOADER_LINE, text);
    return program;
}

GByteArray *loader_new_for_screen(void)
{
    return program_of_line(LOAD_SCREEN LOAD_NEXT);
}

static Loads what_it_loads(const GByteArray *program, BasicSpan statement)
{
    enum { SCREEN_ADDRESS = 0x4000 };
    if (!basic_take(program, &statement, BASIC_LOAD))
        return LOADS_NOTHING;
    g_free(basic_take_string(program, &statement));
    if (basic_take(program, &statement, BASIC_SCREEN))
        return LOADS_SCREEN;
    if (!basic_take(program, &statement, BASIC_CODE))
        return LOADS_PROGRAM;
    BasicSpan first;
    int address;
    return basic_split(program, &statement, ',', &first) &&
                   basic_read_number(program, first, &address) && address == SCREEN_ADDRESS
               ? LOADS_SCREEN
               : LOADS_CODE;
}

/* `rest` becomes what follows the statement on its line. */
static bool find_load(const GByteArray *program, Loads wanted, BasicSpan *statement,
                      BasicSpan *rest)
{
    for (BasicSpan line = {0}; basic_next_line(program, &line);)
        for (*rest = line; basic_split(program, rest, ':', statement);)
            if (what_it_loads(program, *statement) == wanted)
                return true;
    return false;
}

bool loader_add_screen(GByteArray *program)
{
    BasicSpan load, rest, next;
    if (!find_load(program, LOADS_CODE, &load, &rest))
        return false;
    if (!basic_split(program, &rest, ':', &next) || what_it_loads(program, next) == LOADS_NOTHING)
        basic_replace_text(program, (BasicSpan){load.line, load.end, load.end}, ":" UNMUTE);
    basic_replace_text(program, (BasicSpan){load.line, load.start, load.start}, LOAD_SCREEN);
    return true;
}

bool loader_remove_screen(GByteArray *program)
{
    BasicSpan load, rest, next;
    if (find_load(program, LOADS_CODE, &load, &rest) && basic_split(program, &rest, ':', &next) &&
        basic_is(program, next, UNMUTE))
        basic_replace_text(program, (BasicSpan){load.line, load.end, next.end}, "");
    if (!find_load(program, LOADS_SCREEN, &load, &rest))
        return false;
    load.end = rest.start;
    if (basic_split(program, &rest, ':', &next) && basic_is(program, next, MUTE))
        load.end = rest.start;
    basic_replace_text(program, load, "");
    return true;
}

bool loader_loads_program(const GByteArray *program)
{
    BasicSpan load, rest;
    return find_load(program, LOADS_PROGRAM, &load, &rest);
}

/* A keyword, wherever in a statement it is, with the rest of that statement. */
typedef struct {
    BasicSpan line, text;
} Word;

static bool next_word(const GByteArray *program, Word *word)
{
    enum { FIRST_KEYWORD = 0xA5 };
    size_t at = word->line.end ? basic_skip(program, word->text.start, word->line.end) : 0;
    while (at >= word->line.end || program->data[at] < FIRST_KEYWORD) {
        if (at < word->line.end)
            at = basic_skip(program, at, word->line.end);
        else if (basic_next_line(program, &word->line))
            at = word->line.start;
        else
            return false;
    }
    BasicSpan rest = {word->line.line, at, word->line.end};
    return basic_split(program, &rest, ':', &word->text);
}

static bool is_word(const GByteArray *program, const Word *word, const char *keyword)
{
    return program->data[word->text.start] == (uint8_t)*keyword;
}

/* The plain number after `keyword`. `rest` becomes what follows its comma. */
static bool read_argument(const GByteArray *program, const Word *word, const char *keyword,
                          int *number, BasicSpan *rest)
{
    BasicSpan first;
    *rest = word->text;
    return basic_take(program, rest, keyword) && basic_split(program, rest, ',', &first) &&
           basic_read_number(program, first, number);
}

bool loader_is_simple(const GByteArray *program, int first_line)
{
    const bool runs_game = first_line != LOADER_ALL_LINES;
    int code_loads = 0, number;
    BasicSpan rest;
    for (Word word = {0}; next_word(program, &word);) {
        if (basic_line_number(program, word.line) < first_line)
            continue;
        if (runs_game && is_word(program, &word, BASIC_RUN))
            return basic_is(program, word.text, BASIC_RUN);
        code_loads += what_it_loads(program, word.text) == LOADS_CODE;
        if (code_loads > 1 || is_word(program, &word, BASIC_MERGE) ||
            (runs_game &&
             (is_word(program, &word, BASIC_GO_TO) || is_word(program, &word, BASIC_GO_SUB))) ||
            (is_word(program, &word, BASIC_POKE) &&
             !read_argument(program, &word, BASIC_POKE, &number, &rest)) ||
            (is_word(program, &word, BASIC_USR) &&
             !(read_argument(program, &word, BASIC_USR, &number, &rest) && number == ENGINE_START)))
            return false;
    }
    return true;
}

GArray *loader_poked_addresses(const GByteArray *program)
{
    GArray *addresses = g_array_new(FALSE, FALSE, sizeof(int));
    int address;
    BasicSpan rest;
    for (Word word = {0}; next_word(program, &word);)
        if (read_argument(program, &word, BASIC_POKE, &address, &rest))
            g_array_append_val(addresses, address);
    return addresses;
}

bool loader_change_poke(GByteArray *program, uint16_t address, uint8_t value)
{
    bool is_found = false;
    int poked;
    BasicSpan rest;
    for (Word word = {0}; next_word(program, &word);)
        if (read_argument(program, &word, BASIC_POKE, &poked, &rest) && poked == address) {
            const size_t old_size = program->len;
            basic_write_number(program, rest, value);
            word.line.end += program->len - old_size;
            is_found = true;
        }
    return is_found;
}
