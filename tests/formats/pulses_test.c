#include "engine/layout.h"
#include "formats/audio/wav.h"
#include "formats/samples.h"
#include "support/machine.h"
#include "support/test.h"

/* Takes `file`. Each stretch of one level is its length, after + for high and - for low. */
static void assert_plays(GByteArray *file, const char *expected)
{
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
    g_autoptr(PulseSource) tape = tape_pulses_new(bytes, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Pulse pulse = {0}, held = {0};
    for (bool more = true; more;) {
        more = tape->next(tape, &pulse);
        if (held.length && (!more || pulse.stops || (pulse.length && pulse.high != held.high))) {
            g_string_append_printf(text, "%c%u", held.high ? '+' : '-', held.length);
            held.length = 0;
        }
        if (more && pulse.stops)
            g_string_append_c(text, '.');
        if (more && pulse.length)
            held = (Pulse){held.length + pulse.length, pulse.high};
    }
    g_assert_cmpstr(text->str, ==, expected);
}

#define TZX(text) APPEND(tape_begin(TAPE_TZX), text)
#define PULSE(length) "\x13\1" length "\0"

TEST(pulses, blocks_join_with_one_edge_between_them)
{
    assert_plays(TZX("\x12\x09\0\3\0" PULSE("\4") "\x14\5\0\6\0\2\0\0\1\0\0\x80" PULSE("\7")),
                 "+9-9+9-4+6-6+5-5+7");
    assert_plays(TZX("\x11\x09\0\1\0\2\0\5\0\6\0\2\0\1\1\0\1\0\0\x80" PULSE("\7")),
                 "+9-9+1-2+6-6+3500-7");
    assert_plays(TZX("\x15\x0A\0\0\0\6\1\0\0\xC4\x2B\1\0\0\0\0" PULSE("\7")), "+20-30+10-7");
    assert_plays(TZX(PULSE("\1") "\x2A\0\0\0\0" PULSE("\2")), "+1.-2");
}

TEST(pulses, unknown_and_empty_blocks_and_stray_bytes_change_nothing)
{
    assert_plays(TZX(PULSE("\1") "\x34\0\0\0\0\0\0\0\0"
                                 "\x4B\1\0\0\0z"
                                 "\x12\x09\0\0\0"
                                 "\x13\0"
                                 "\x10\0\0\0\0"
                                 "\x5AXTape!\x1A\1\x14" PULSE("\2") "\x1A\x1A\x1A\x1A\x1A\x1A"),
                 "+1-2");
}

TEST(pulses, jumps_loops_and_calls_are_followed)
{
    assert_plays(TZX("\x24\3\0" PULSE("\1") "\x25" PULSE("\2")), "+1-1+1-2");
    assert_plays(TZX("\x23\3\0\x5AXTape!\x1A\1\x14" PULSE("\1") PULSE("\2")), "+2");
    assert_plays(
        TZX("\x26\2\0\5\0\3\0" PULSE("\1") "\x23\5\0" PULSE("\2") "\x27" PULSE("\3") "\x27"),
        "+3-2+1");
    assert_plays(TZX(PULSE("\1") "\x23\0\0"), "+1");
}

TEST(pulses, generalized_data_and_csw_blocks)
{
    /* A pilot symbol that starts high, twice; then the data symbols 1, 0, 1, of which 1 has no edge
     * at its start. */
    assert_plays(TZX("\x19\x21\0\0\0\1\0\1\0\0\0\2\1\3\0\0\0\2\2"
                     "\3\x09\0\x08\0\0\2\0"
                     "\0\4\0\0\0\1\5\0\6\0\xA0"),
                 "+9-8+9-13+6-9+6-3500");
    assert_plays(TZX("\x19\x14\0\0\0\0\0\1\0\0\0\1\1\0\0\0\0\0\0\0\x09\0\0\3\0"), "+9-9+9");
    assert_plays(TZX("\x18\x10\0\0\0\1\0\xB8\x88\0\1\2\0\0\0\3\0\0\1\0\0"), "+300-25600+3500");
}

TEST(pulses, pzx)
{
    assert_plays(APPEND(g_byte_array_new(), "PZXT\2\0\0\0\1\0"
                                            "PULS\x0A\0\0\0\3\x80\x09\0\0\0\4\0\2\0"
                                            "news\1\0\0\0x"
                                            "DATA\x0D\0\0\0\3\0\0\0\7\0\1\1\5\0\6\0\xA0"
                                            "PAUS\4\0\0\0\x63\0\0\0"
                                            "STOP\2\0\0\0\0\0"
                                            "DATA\xFF\0"),
                 "-9+9-13+2-6+5-6+7-99.");
}

/* A direct recording sets the level of each pulse, and from version 1.6 libspectrum sets the first
 * one's in every block. */
TEST(pulses, a_wav_has_each_at_its_own_level)
{
    enum { FIRST_SAMPLE = 44 + 44100 / 2 };
    g_autoptr(GBytes) tzx = g_byte_array_free_to_bytes(
        TZX("\x15\x4F\0\0\0\x08\1\0\0\x34\x12\x9E\0\2\0\x34\0\0\0\0\0\0\0\0\x1A\x1A\x1A"));
    g_autoptr(GBytes) wav = wav_from_tape(&(Tape){tzx, TAPE_TZX}, NULL);
    const char *expected = "--++-+--++--+";
    const uint8_t *samples = g_bytes_get_region(wav, 1, FIRST_SAMPLE, strlen(expected));
    for (size_t i = 0; expected[i]; i++)
        g_assert_cmpint(samples[i] > 0x80 ? '+' : '-', ==, expected[i]);
}

TEST(pulses, a_padded_tzx_loads)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_OPEN);
    g_autoptr(GBytes) tzx = must_build(file, NULL, TAPE_TZX);
    g_autoptr(GBytes) padded = g_byte_array_free_to_bytes(
        APPEND(bytes_copy(tzx), "\x34\0\0\0\0\0\0\0\0\x1A\x1A\x1A\x1A\x1A\x1A\x1A"));
    g_autoptr(Spectrum) spectrum =
        test_spectrum_from_tape(TEST_ROM_OPENSE, padded, ENGINE_AT_TITLE);
    g_assert_cmphex(spectrum->cpu.pc, ==, ENGINE_AT_TITLE);
}
