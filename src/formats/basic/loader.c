#include "formats/basic/loader.h"

#include "formats/basic/numbers.h"

#define NUMBER(digits) BASIC_VAL "\"" digits "\""
#define LOAD_NEXT BASIC_LOAD "\"\""
#define BLACK_SCREEN                                                                               \
    BASIC_BORDER BASIC_NOT BASIC_PI ":" BASIC_PAPER BASIC_NOT BASIC_PI ":" BASIC_INK NUMBER("7") ":"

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

GByteArray *loader_new(uint16_t start, uint16_t entry)
{
    g_autofree char *last = entry ? g_strdup_printf(BASIC_RANDOMIZE BASIC_USR NUMBER("%u"), entry)
                                  : g_strdup(LOAD_NEXT);
    g_autofree char *text = g_strdup_printf(
        BLACK_SCREEN BASIC_CLEAR NUMBER("%d") ":" LOAD_NEXT BASIC_CODE ":%s", start - 1, last);
    return program_of_line(text);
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
