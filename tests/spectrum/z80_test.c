#include "support/test.h"
#include "traced_z80.h"

#include <string.h>

enum { FUSE_CASES = 1356 };

static unsigned next_number(char **text, int base)
{
    return g_ascii_strtoll(*text, text, base);
}

/* Returns the T-states to run. */
static uint32_t read_case(char *text, Z80 *cpu, uint8_t *memory)
{
    static const uint8_t filler[] = {0xDE, 0xAD, 0xBE, 0xEF};
    uint16_t *words[] = {&cpu->af,     &cpu->bc,     &cpu->de,     &cpu->hl, &cpu->af_alt,
                         &cpu->bc_alt, &cpu->de_alt, &cpu->hl_alt, &cpu->ix, &cpu->iy,
                         &cpu->sp,     &cpu->pc,     &cpu->memptr};
    *cpu = (Z80){0};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        *words[i] = next_number(&text, 16);
    cpu->i = next_number(&text, 16);
    cpu->r = next_number(&text, 16);
    cpu->iff1 = next_number(&text, 10);
    cpu->iff2 = next_number(&text, 10);
    cpu->interrupt_mode = next_number(&text, 10);
    cpu->halted = next_number(&text, 10);
    uint32_t tstates = next_number(&text, 10);
    memcpy(memory, filler, sizeof filler);
    for (size_t filled = sizeof filler; filled < MEMORY_SIZE; filled *= 2)
        memcpy(memory + filled, memory, filled);
    for (unsigned address; (address = next_number(&text, 16)) < MEMORY_SIZE;)
        for (unsigned byte; (byte = next_number(&text, 16)) <= 0xFF;)
            memory[address++] = byte;
    return tstates;
}

static void describe(GString *out, const Z80 *cpu, uint32_t time, const uint8_t *before,
                     const uint8_t *after)
{
    g_string_append_printf(
        out, "%04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x %04x\n", cpu->af, cpu->bc,
        cpu->de, cpu->hl, cpu->af_alt, cpu->bc_alt, cpu->de_alt, cpu->hl_alt, cpu->ix, cpu->iy,
        cpu->sp, cpu->pc, cpu->memptr);
    g_string_append_printf(out, "%02x %02x %d %d %d %d %u", cpu->i, cpu->r, cpu->iff1, cpu->iff2,
                           cpu->interrupt_mode, cpu->halted, time);
    for (int at = 0; at < MEMORY_SIZE; at++) {
        if (at % 256 == 0 && memcmp(before + at, after + at, 256) == 0) {
            at += 255;
        } else if (before[at] != after[at]) {
            g_string_append_printf(out, "\n%04x", at);
            for (; at < MEMORY_SIZE && before[at] != after[at]; at++)
                g_string_append_printf(out, " %02x", after[at]);
            g_string_append(out, " -1");
        }
    }
}

static GPtrArray *read_paragraphs(const char *name)
{
    g_autofree char *path = test_outside_path(name), *text = NULL;
    if (!path)
        return NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    GPtrArray *paragraphs = g_ptr_array_new_with_free_func(g_free);
    for (const char *start = text, *at = text; *at; at++)
        if (at[0] == '\n' && (at[1] == '\n' || !at[1]) && at > start + 1) {
            g_ptr_array_add(paragraphs, g_strstrip(g_strndup(start, at - start)));
            start = at + 1;
        }
    return paragraphs;
}

TEST(z80, fuse_cases_with_bus_timing)
{
    g_autoptr(GPtrArray) cases = read_paragraphs("z80/tests.in");
    g_autoptr(GPtrArray) expected = read_paragraphs("z80/tests.expected");
    static Spectrum before, after;
    if (!cases || !expected)
        return;
    g_assert_cmpuint(cases->len, ==, FUSE_CASES);
    g_assert_cmpuint(expected->len, ==, FUSE_CASES);
    for (guint i = 0; i < cases->len; i++) {
        char *text = cases->pdata[i], *body = strchr(text, '\n') + 1;
        g_autoptr(GString) out = g_string_new_len(text, body - text);
        uint32_t tstates = read_case(body, &before.cpu, before.memory);
        after = before;
        traced_z80_run(&after, tstates, out);
        describe(out, &after.cpu, after.frame_time, before.memory, after.memory);
        g_assert_cmpstr(out->str, ==, expected->pdata[i]);
    }
}
