/* Runs the fuzzers' targets on their seeds and on a few damaged copies of each. With
 * FORMICARY_FUZZ_SEEDS set to a folder, also writes the seeds there. */
#include "fuzz/targets.h"

#include "formats/audio/wav.h"
#include "formats/basic/loader.h"
#include "formats/little_endian.h"
#include "formats/open/store.h"
#include "formats/parts/folder.h"
#include "formats/parts/parts.h"
#include "formats/patch/bps.h"
#include "formats/samples.h"
#include "formats/snapshots/recording.h"
#include "formats/snapshots/snapshot.h"
#include "fuzz/full_game.h"
#include "support/machine.h"
#include "support/test.h"

enum { DAMAGED_COPIES = 12 };

/* Takes `seed`. */
static void feed_named(const char *name, FuzzTarget *target, GBytes *seed)
{
    g_autoptr(GBytes) owned = seed;
    const char *root = g_getenv("FORMICARY_FUZZ_SEEDS");
    if (root) {
        g_autofree char *folder = g_build_filename(root, name, NULL);
        g_autofree char *path = g_strdup_printf("%s/seed-%08x", folder, g_bytes_hash(seed));
        g_mkdir_with_parents(folder, 0777);
        bytes_save(seed, path);
    }
    target(owned);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
        g_autoptr(GByteArray) array = bytes_copy(seed);
        guint place = g_rand_int_range(random, 0, copy % 2 ? MIN(array->len, 100) : array->len);
        array->data[place] = g_rand_int(random);
        g_autoptr(GBytes) damaged = g_bytes_new(array->data, copy % 3 ? array->len : place);
        target(damaged);
    }
}
#define feed(name, seed) feed_named(#name, fuzz_##name, seed)

static GBytes *small_tape(TapeFormat format)
{
    GByteArray *tape = tape_begin(format);
    sample_append_other_program(tape, format);
    return g_byte_array_free_to_bytes(tape);
}

TEST(fuzz, tapes)
{
    feed(tapes, small_tape(TAPE_TZX));
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        feed(tapes, must_build(file, NULL, sample % 2 ? TAPE_TAP : TAPE_TZX));
        if (sample == SAMPLE_OPEN)
            feed(tapes, sample_zip(&(SampleMember){"a.tap", game_file_tape(file)}, 1));
    }
}

TEST(fuzz, basic)
{
    feed(basic, g_byte_array_free_to_bytes(sample_program()));
    feed(basic, g_byte_array_free_to_bytes(loader_new(0x8000)));
    feed(basic, g_byte_array_free_to_bytes(loader_new_for_screen()));
}

TEST(fuzz, bps)
{
    g_autoptr(GBytes) source = small_tape(TAPE_TAP), target = small_tape(TAPE_TZX);
    feed(bps, bps_make(source, target, "note"));
}

TEST(fuzz, wav)
{
    enum { WAV_HEADER = 44, KEPT = 12000 };
    g_autoptr(GByteArray) blocks = tape_begin(TAPE_TZX);
    /* A turbo block with the ROM's timing but a short pilot tone and pause, to keep it small. */
    static const uint8_t block[] = {0x11, 0x78, 8, 0x9B, 2, 0xDF, 2, 0x57, 3, 0xAE, 6,   0x2C,
                                    1,    8,    9, 0,    4, 0,    0, 0xFF, 1, 0x55, 0xAB};
    g_autoptr(GBytes) tape = bytes_of(g_byte_array_append(blocks, block, sizeof block));
    g_autoptr(GBytes) wav = wav_from_tape(&(Tape){tape, TAPE_TZX}, NULL);
    GByteArray *seed = g_byte_array_remove_range(bytes_copy(wav), WAV_HEADER, 22000);
    feed(wav, g_byte_array_free_to_bytes(g_byte_array_set_size(seed, KEPT)));
}

TEST(fuzz, pulses)
{
    static const uint8_t signals[] = {
        0x12, 0x78, 8, 9,    0,                                          /* a tone */
        0x24, 2,    0, 0x13, 2,   1,    2,    3,    4, 0x25,             /* pulses in a loop */
        0x14, 0x57, 3, 0xAE, 6,   8,    1,    0,    1, 0,    0,    0x5A, /* pure data */
        0x15, 79,   0, 1,    0,   8,    1,    0,    0, 0x33,             /* a direct recording */
        0x20, 5,    0, 0x21, 1,   'g',  0x22, 0x23, 1, 0,    0x32, 4,
        0,    1,    0, 1,    't', 0x2B, 1,    0,    0, 0,    1,
    };
    g_autoptr(GBytes) tzx = small_tape(TAPE_TZX);
    feed(pulses, g_byte_array_free_to_bytes(g_byte_array_append(
                     g_byte_array_set_size(bytes_copy(tzx), 10), signals, sizeof signals)));
    feed(pulses, sample_csw(tape_pulses_new(tzx, NULL), false));
    feed(pulses, sample_csw(tape_pulses_new(tzx, NULL), true));
    feed(pulses, g_byte_array_free_to_bytes(APPEND(tape_begin(TAPE_TZX),
                                                   "\x26\1\0\2\0\x23\4\0"
                                                   "\x18\x0C\0\0\0\1\0\xB8\x88\0\1\2\0\0\0\3\4"
                                                   "\x19\x1B\0\0\0\1\0\1\0\0\0\1\1\3\0\0\0\1\2"
                                                   "\3\x09\0\0\2\0\0\4\0\0\5\0\xA0\x27")));
    feed(pulses, g_byte_array_free_to_bytes(APPEND(g_byte_array_new(),
                                                   "PZXT\2\0\0\0\1\0PULS\6\0\0\0\3\x80\x09\0\4\0"
                                                   "DATA\x0D\0\0\0\3\0\0\x80\7\0\1\1\5\0\6\0\xA0"
                                                   "PAUS\4\0\0\0\x63\0\0\0STOP\2\0\0\0\0\0")));
    feed(pulses, g_steal_pointer(&tzx));
    feed(pulses, small_tape(TAPE_TAP));
}

TEST(fuzz, library)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum_run_frames(spectrum, NULL, 100);
    for (SnapshotFormat format = SNAPSHOT_SNA; format <= SNAPSHOT_SZX; format++)
        feed(library, snapshot_write(spectrum, format, NULL));
    g_autoptr(Recording) recording = recording_new(spectrum);
    spectrum_run_frame(spectrum, &(Peripherals){.inputs = recording_inputs(recording)});
    GBytes *rzx = recording_write(recording, spectrum, NULL);
    static const char creator[24] = "Formicary"; /* its name and its version */
    g_assert_cmpmem(g_bytes_get_region(rzx, 1, 15, sizeof creator), sizeof creator, creator,
                    sizeof creator);
    feed(library, rzx);
}

static GBytes *exported(const char *part, const char *file_name)
{
    return part_format_find(part, file_name, NULL)->export(fuzz_full_game(), NULL);
}

/* Takes `rest`. */
static GBytes *joined(const void *start, size_t size, GBytes *rest)
{
    return g_byte_array_free_to_bytes(
        g_byte_array_prepend(g_bytes_unref_to_array(rest), start, size));
}

TEST(fuzz, parts)
{
    feed(levels, exported("levels", "a.ini"));
    feed(layout, exported("layout", "a.ini"));
    feed(messages, exported("messages", "a.txt"));
    static const char extras[] = "18: {centre 9}A{note 1}\n48: B\nDoor locked: {noise}\nkey:\n";
    feed(messages, g_bytes_new_static(extras, strlen(extras)));
    feed(screen, g_bytes_new_take(g_malloc0(SCREEN_FILE_SIZE), SCREEN_FILE_SIZE));
    feed(vox, exported("city", "a.vox"));
    feed(font, exported("font", "a.ch8"));
    feed(font, exported("font", "a.png"));
    for (int part = 0; part < FUZZ_PICTURE_PART_COUNT; part++)
        feed(pictures, joined(&(uint8_t){part}, 1, exported(fuzz_picture_parts[part], "a.png")));
}

TEST(fuzz, folder)
{
    GByteArray *files = g_byte_array_new();
    for (int file = 0; file < FOLDER_FILE_COUNT; file++) {
        const char *name = folder_file_name(file);
        if (!g_strv_contains((const char *[]){"city.png", "font.ch8", "layout.ini", "messages.txt",
                                              "music.pt3", "levels.ini", NULL},
                             name))
            continue;
        g_autofree char *part = g_strndup(name, strcspn(name, "."));
        g_autoptr(GBytes) bytes = exported(part, name);
        little_endian_append(files, 1, file);
        little_endian_append(files, FUZZ_LENGTH_SIZE, g_bytes_get_size(bytes));
        g_byte_array_append(files, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
    feed(folder, g_byte_array_free_to_bytes(files));
}

TEST(fuzz, chunks)
{
    for (PoseKeeping keeping = POSES_READY; keeping <= POSES_FETCHED; keeping++) {
        const Chunks *chunks = fuzz_sound_chunks(keeping);
        for (guint i = 0; i < chunks->len; i++) {
            const Chunk *chunk = chunks_at(chunks, i);
            const Chunk *ready = chunks_find(fuzz_sound_chunks(POSES_READY), chunk->tag);
            const bool is_repeat =
                keeping == POSES_FETCHED && ready && g_bytes_equal(ready->bytes, chunk->bytes);
            if (!(chunk->flags & CHUNK_DERIVED) && !is_repeat)
                feed(chunks, joined(&(uint8_t){keeping}, 1,
                                    joined(chunk->tag, TAG_SIZE, chunk_contents(chunk))));
        }
    }
}

TEST(fuzz, an_empty_message_keeps_its_stream)
{
    GByteArray *chunk = APPEND(g_byte_array_new(), "\0MESG\xFF");
    for (int number = 1; number <= MESSAGE_COUNT + 1; number++)
        APPEND(chunk, "\1\xFF");
    feed(chunks, g_byte_array_free_to_bytes(chunk));
}

static GBytes *stretch_of_page(const void *start, size_t size)
{
    uint8_t offset[FUZZ_OFFSET_SIZE];
    little_endian_put(offset, sizeof offset,
                      (const uint8_t *)start - (const uint8_t *)fuzz_page_game());
    return joined(offset, sizeof offset, g_bytes_new(start, size));
}

static const void *in_page(uint16_t address)
{
    static const int banks[] = {5, 2, 0};
    return &fuzz_page_game()->banks[banks[address / BANK_SIZE - 1]][address % BANK_SIZE];
}

TEST(fuzz, page)
{
    const EngineHeader *header = in_page(ENGINE_HEADER);
    feed(page, stretch_of_page(fuzz_page_game(), offsetof(PageGame, banks)));
    feed(page, stretch_of_page(header, sizeof *header));
    feed(page, stretch_of_page(in_page(two_bytes_value(header->directory)),
                               two_bytes_value(header->piece_count) * sizeof(ChunkPiece)));
    feed(page, g_bytes_new_static("H4sIAAAAAAAAAwMAAAAAAAAAAAA=<", 29));
}
