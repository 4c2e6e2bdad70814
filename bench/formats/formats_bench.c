/* Whole commands beside Fuse's utilities, the calls that the window makes after each edit, and the
 * worst files that are under the size limit. */
#include "cost.h"
#include "formats/disk.h"
#include "formats/little_endian.h"
#include "formats/samples.h"
#include "support/test.h"

static void save(const char *name, GBytes *bytes)
{
    g_autofree char *path = test_scratch_path(name);
    bytes_save(bytes, path);
}

TEST(formats, beside_fuses_utilities)
{
    static const char *const jobs[][4] = {
        {"TAP to TZX", "convert a.tap a.tzx", "tapeconv", "a.tap b.tzx"},
        {"TAP to WAV", "convert a.tap a.wav", "tape2wav", "a.tap b.wav"},
        {"WAV to TZX", "convert a.wav c.tzx", "audio2tape", "a.wav d.tzx"},
    };
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN);
    save("a.tap", tape);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        Cost ours = command_cost(NULL, jobs[i][1], 5),
             theirs = command_cost(jobs[i][2], jobs[i][3], i < 2 ? 5 : 1);
        g_test_message("%s: %.1f ms; %s %.1f ms (%.1f times)", jobs[i][0], ours.milliseconds,
                       jobs[i][2], theirs.milliseconds, theirs.milliseconds / ours.milliseconds);
    }
}

TEST(formats, library_calls)
{
    enum { RUNS = 100 };
    for (Sample sample = SAMPLE_OPEN; sample <= SAMPLE_ONE_BLOCK; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        g_autofree Game *game = game_copy(file);
        game->cities[0].columns[0][0] ^= 1;
        for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++)
            memset(game->levels.rescues[rescue].story, 'a', STORY_MAX_LENGTH);
        g_autoptr(GTimer) timer = g_timer_new();
        for (int run = 0; run < RUNS; run++)
            game_file_unref(test_open(game_file_tape(file)));
        double opened = g_timer_elapsed(timer, NULL);
        for (int run = 0; run < RUNS; run++)
            g_bytes_unref(must_build(file, game, TAPE_TAP));
        g_test_message("%s: open %.2f ms; build with the city and every story changed %.2f ms",
                       game_file_description(file), opened * 1e3 / RUNS,
                       (g_timer_elapsed(timer, NULL) - opened) * 1e3 / RUNS);
    }
}

typedef enum { EMPTY_BLOCKS, TINY_BLOCKS, CODE_BLOCKS, HISS, ZIPPED_HISS, WORST_COUNT } Worst;

/* The tapes have the game last, so that all the rest is searched and then copied. */
static GBytes *worst_file(Worst kind, size_t size)
{
    static const uint8_t wav_header[44] =
        "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\0\0\0\0\1\0\x08\0data";
    static const uint8_t code[0x8000];
    g_autoptr(GBytes) game = sample_tape(SAMPLE_OPEN);
    GByteArray *out = g_byte_array_sized_new(size);
    if (kind >= HISS) {
        g_byte_array_append(out, wav_header, sizeof wav_header);
        for (uint32_t state = 1; out->len < size - size / 50; state = state * 1664525 + 1013904223)
            little_endian_append(out, 1, state >> 24);
        g_autoptr(GBytes) wav = g_byte_array_free_to_bytes(out);
        return kind == HISS ? g_bytes_ref(wav) : sample_zip(&(SampleMember){"a.wav", wav}, 1);
    }
    while (out->len + sizeof code + g_bytes_get_size(game) < size - 100)
        if (kind == EMPTY_BLOCKS)
            little_endian_append(out, 2, 0);
        else
            tape_append_block(out, TAPE_TAP, FLAG_DATA, code,
                              kind == TINY_BLOCKS ? 0 : sizeof code);
    g_byte_array_append(out, g_bytes_get_data(game, NULL), g_bytes_get_size(game));
    return g_byte_array_free_to_bytes(out);
}

TEST(formats, worst_files)
{
    static const char *const names[WORST_COUNT] = {"empty blocks", "tiny blocks", "code blocks",
                                                   "hiss", "zipped hiss"};
    for (Worst kind = 0; kind < WORST_COUNT; kind++)
        for (size_t size = TAPE_SIZE_LIMIT / 8; size <= TAPE_SIZE_LIMIT; size *= 8) {
            GBytes *bytes = worst_file(kind, size);
            save("worst", bytes);
            g_bytes_unref(bytes);
            Cost tzx = command_cost(NULL, "convert worst out.tzx", 1);
            g_test_message("%zu MiB of %s: %.0f ms, %ld MB", size >> 20, names[kind],
                           tzx.milliseconds, tzx.megabytes);
        }
}
