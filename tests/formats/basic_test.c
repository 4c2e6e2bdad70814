#include "formats/basic/loader.h"
#include "formats/basic/numbers.h"
#include "formats/original/original.h"
#include "formats/samples.h"
#include "support/test.h"

static GByteArray *line_of(const char *text)
{
    GByteArray *program = g_byte_array_new();
    sample_append_line(program, 1, text);
    return program;
}

TEST(basic, reads_every_spelling_of_a_number)
{
    static const struct {
        const char *text;
        int value;
    } cases[] = {
        {"#14858", 14858},
        {"-#1", -1},
        {BASIC_VAL "\" 46134\"", 46134},
        {BASIC_CODE "\":\"", ':'},
        {BASIC_NOT BASIC_PI, 0},
        {" " BASIC_INT " " BASIC_PI, 3},
        {"7\x0E\x8A\x7A\x40", G_MININT},
        {"#1+#2", G_MININT},
        {BASIC_VAL "\"1+2\"", G_MININT},
        {"x", G_MININT},
        {"", G_MININT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) program = line_of(cases[i].text);
        BasicSpan line;
        int value;
        g_assert_true(basic_find_line(program, 1, &line));
        g_assert_cmpint(basic_read_number(program, line, &value) ? value : G_MININT, ==,
                        cases[i].value);
    }
    /* The stored value counts, not the digits; here it is 1001 in floating point. */
    const uint8_t stored[] = {'7', BASIC_NUMBER_MARK, 0x8A, 0x7A, 0x40, 0, 0};
    g_autoptr(GByteArray) program = g_byte_array_append(g_byte_array_new(), stored, sizeof stored);
    int value;
    g_assert_true(basic_read_number(program, (BasicSpan){0, 0, sizeof stored}, &value));
    g_assert_cmpint(value, ==, 1001);
}

TEST(basic, shortening_keeps_the_meaning)
{
    static const char *const cases[][2] = {
        {"#0,#0+#1;#3*#250", BASIC_NOT BASIC_PI "," BASIC_VAL "\"0\"+" BASIC_SGN BASIC_PI
                                                ";" BASIC_INT BASIC_PI "*" BASIC_VAL "\"250\""},
        {"\"#5\":.#5:2e#5:2e-#5:" BASIC_BIN "#10:" BASIC_REM "#5", NULL},
        {"a1,\"7\"", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) program = line_of(cases[i][0]);
        g_autoptr(GByteArray) expected = line_of(cases[i][cases[i][1] != NULL]);
        BasicSpan line;
        basic_find_line(program, 1, &line);
        basic_shorten_numbers(program, &line);
        g_assert_cmpmem(program->data, program->len, expected->data, expected->len);
        g_assert_cmpuint(line.end, ==, program->len - 1);
    }
}

TEST(basic, levels_are_read_and_only_changes_are_written)
{
    g_autoptr(GByteArray) program = sample_program(), before = sample_program();
    Levels levels = {0}, again = {0};
    g_assert_null(original_read_levels(program, &levels));
    g_assert_cmpint(levels.time, ==, 300);
    g_assert_cmpint(levels.rescue_count, ==, 9);
    g_assert_cmpint(levels.ant_period, ==, 3);
    g_assert_cmpint(levels.ammo, ==, 11);
    g_assert_cmpint(levels.start.y, ==, 12);
    g_assert_cmpint(levels.rescues[9].spots[3].x, ==, 9);
    g_assert_cmpstr(levels.rescues[4].story, ==, "Say \"hi\": go");
    original_write_levels(program, &levels);
    g_assert_cmpmem(program->data, program->len, before->data, before->len);

    strcpy(levels.rescues[0].story, "\":STOP:\"%s<&");
    levels.energy = 200;
    original_write_levels(program, &levels);
    g_assert_null(original_read_levels(program, &again));
    g_assert_cmpmem(&again, sizeof again, &levels, sizeof levels);
}

TEST(basic, the_unused_line_stays_if_it_is_used)
{
    for (int used = 0; used <= 1; used++) {
        g_autoptr(GByteArray) program = sample_program();
        sample_append_line(program, 3000, used ? "\xED#2500" : "\xED#2501");
        original_make_room(program, &(Levels){0}, 0);
        BasicSpan line;
        g_assert_cmpint(basic_find_line(program, 2500, &line), ==, used);
    }
}

TEST(basic, what_cannot_be_followed_gives_its_reason)
{
    static const struct {
        int line;
        const char *text, *reason;
    } cases[] = {
        {1031, BASIC_DATA "#1,#2,#3", "rescue spots"},
        {1030, BASIC_LET "c$=\"a\"+b$:" BASIC_RETURN, "stories"},
        {1030, BASIC_LET "c$=\"\x10\x02red\":" BASIC_RETURN, "stories"},
        {750, BASIC_POKE "#46134,t:" BASIC_POKE "#46135,#1", "settings"},
        {10, BASIC_LET "sp=#2:" BASIC_LET "fin=#11", "1 to 10 rescues"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) program = sample_program(), edit = line_of(cases[i].text);
        BasicSpan line;
        basic_find_line(program, cases[i].line, &line);
        basic_replace(program, line, edit->data + 4, edit->len - 5);
        Levels levels = {0};
        g_assert_nonnull(strstr(original_read_levels(program, &levels), cases[i].reason));
        g_assert_cmpint(levels.ammo, ==, 11);
    }
}

TEST(basic, another_loaders_screen_is_removed)
{
    g_autoptr(GByteArray) program =
        line_of(BASIC_LOAD "\"pic\"" BASIC_CODE "#16384,#6912: " BASIC_LOAD "\"\"");
    g_autoptr(GByteArray) expected = line_of(" " BASIC_LOAD "\"\"");
    g_assert_true(loader_remove_screen(program));
    g_assert_cmpmem(program->data, program->len, expected->data, expected->len);
    g_assert_false(loader_remove_screen(program));
    g_assert_false(loader_add_screen(program));
}
