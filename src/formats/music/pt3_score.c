#include "formats/music/pt3_score.h"

#include "engine/music/index.h"
#include "formats/little_endian.h"
#include "formats/text_file.h"
#include "spectrum/ay.h"
#include <glib/gi18n.h>

enum { END_OF_POSITIONS = 0xFF, POSITION_STEP = 3, MOST_POSITIONS = 256, MOST_LINES = 256 };
enum { SAMPLE_COUNT = 32, SAMPLE_LINE_SIZE = 4, FIRST_SAMPLE = 1, MOST_PASSES = 4 };

/* The first byte of each command, or of each range of them. */
enum {
    END_OF_TRACK = 0x00,
    EFFECT_TEMPO = 0x09,
    PLAIN_SAMPLE = 0x10,
    ENVELOPE_AND_SAMPLE,
    NOISE = 0x20,
    ORNAMENT = 0x40,
    NOTE = 0x50,
    NO_ENVELOPE = 0xB0,
    SPACING,
    ENVELOPE,
    REST = 0xC0,
    DONE = 0xD0,
    SAMPLE,
    ORNAMENT_AND_SAMPLE = 0xF0
};

static const uint8_t effect_sizes[PLAIN_SAMPLE] = {0, 3, 5, 1, 1, 2, 0, 0, 3, 1};

/* What one pass leaves for the next. The counts are bytes, in which 0 is 256. */
typedef struct {
    uint8_t spacing[AY_CHANNELS], lines_left[AY_CHANNELS], tempo;
} Timekeeping;

typedef struct {
    Module module;
    Timekeeping time;
    size_t tracks[AY_CHANNELS];
    int samples[AY_CHANNELS], ornaments[AY_CHANNELS];
    int pattern, frames;
} Reader;

gboolean pt3_refuse_damaged(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text_refuse(error, _("the module is damaged: %s"), cause);
}

/* Past the module's end it is 0, and the caller finds that out afterwards. */
static uint8_t take(Reader *reader, int channel)
{
    const size_t at = reader->tracks[channel]++;
    return at < reader->module.size ? reader->module.bytes[at] : END_OF_TRACK;
}

/* A sample or an ornament is its loop, its length and its lines. */
static bool is_whole(Module module, size_t pointer, size_t line_size)
{
    const size_t at = little_endian_get(module.bytes + pointer, sizeof(uint16_t));
    return at + 2 <= module.size && at + 2 + module.bytes[at + 1] * line_size <= module.size;
}

static gboolean check_instrument(const Reader *reader, int channel, GError **error)
{
    const int sample = reader->samples[channel], ornament = reader->ornaments[channel];
    if (sample >= SAMPLE_COUNT ||
        !is_whole(reader->module, PT3_SAMPLES + 2 * sample, SAMPLE_LINE_SIZE))
        return pt3_refuse_damaged(error, _("sample %d is missing or cut short"), sample);
    return is_whole(reader->module, PT3_ORNAMENTS + 2 * ornament, 1) ||
           pt3_refuse_damaged(error, _("ornament %d is missing or cut short"), ornament);
}

static void take_sample(Reader *reader, int channel)
{
    const uint8_t twice = take(reader, channel);
    reader->samples[channel] = twice % 2 ? twice + SAMPLE_COUNT : twice / 2;
}

/* Any but an effect. Returns whether it ends the line. */
static bool read_command(Reader *reader, int channel, uint8_t command)
{
    if ((command >= ENVELOPE_AND_SAMPLE && command < NOISE) ||
        (command >= ENVELOPE && command < REST))
        reader->tracks[channel] += sizeof(uint16_t);
    if (command < NOISE || command >= ORNAMENT_AND_SAMPLE)
        take_sample(reader, channel);
    else if (command >= SAMPLE)
        reader->samples[channel] = command - DONE;
    if ((command >= ORNAMENT && command < NOTE) || command >= ORNAMENT_AND_SAMPLE)
        reader->ornaments[channel] = command & 0x0F;
    if (command == SPACING)
        reader->time.spacing[channel] = take(reader, channel);
    return (command >= NOTE && command < NO_ENVELOPE) || command == REST || command == DONE;
}

static gboolean refuse_track(const Reader *reader, int channel, GError **error)
{
    return pt3_refuse_damaged(error, _("channel %c of pattern %d is cut short"), 'A' + channel,
                              reader->pattern);
}

static gboolean read_line(Reader *reader, int channel, GError **error)
{
    uint8_t effects[PT3_MOST_COMMANDS];
    int effect_count = 0;
    for (int count = 0;; count++) {
        if (count == PT3_MOST_COMMANDS)
            return pt3_refuse_damaged(error, _("a line of pattern %d has more than %d commands"),
                                      reader->pattern, PT3_MOST_COMMANDS);
        const uint8_t command = take(reader, channel);
        if (command == END_OF_TRACK)
            return refuse_track(reader, channel, error);
        if (command < PLAIN_SAMPLE)
            effects[effect_count++] = command;
        else if (read_command(reader, channel, command))
            break;
    }
    while (effect_count-- > 0)
        if (effects[effect_count] == EFFECT_TEMPO)
            reader->time.tempo = take(reader, channel);
        else
            reader->tracks[channel] += effect_sizes[effects[effect_count]];
    reader->time.lines_left[channel] = reader->time.spacing[channel];
    if (reader->tracks[channel] > reader->module.size)
        return refuse_track(reader, channel, error);
    return check_instrument(reader, channel, error);
}

static bool is_at_end(const Reader *reader)
{
    return reader->time.lines_left[0] == 1 && reader->tracks[0] < reader->module.size &&
           reader->module.bytes[reader->tracks[0]] == END_OF_TRACK;
}

/* Channel A's track says how long it is. */
static gboolean read_pattern(Reader *reader, uint8_t position, GError **error)
{
    const Module module = reader->module;
    const size_t at =
        little_endian_get(module.bytes + PT3_PATTERNS, sizeof(uint16_t)) + 2 * (size_t)position;
    reader->pattern = position / POSITION_STEP;
    if (position % POSITION_STEP || at + AY_CHANNELS * sizeof(uint16_t) > module.size)
        return pt3_refuse_damaged(error, _("pattern %d is missing"), reader->pattern);
    for (size_t channel = 0; channel < AY_CHANNELS; channel++)
        reader->tracks[channel] = little_endian_get(module.bytes + at + 2 * channel, 2);
    for (int line = 0; line == 0 || !is_at_end(reader); line++) {
        if (line == MOST_LINES)
            return pt3_refuse_damaged(error, _("pattern %d has more than %d lines"),
                                      reader->pattern, MOST_LINES);
        for (int channel = 0; channel < AY_CHANNELS; channel++)
            if (--reader->time.lines_left[channel] == 0 && !read_line(reader, channel, error))
                return FALSE;
        reader->frames += (uint8_t)(reader->time.tempo - 1) + 1;
    }
    return TRUE;
}

static gboolean read_positions(Reader *reader, int from, int to, GError **error)
{
    for (int position = from; position < to; position++)
        if (!read_pattern(reader, reader->module.bytes[PT3_POSITIONS + position], error))
            return FALSE;
    return TRUE;
}

/* A pass reads the same bytes as the last once it begins as that did. */
static gboolean check_repeats(Reader *reader, Timekeeping before, int loop, int count,
                              GError **error)
{
    for (int pass = 1; memcmp(&before, &reader->time, sizeof before) != 0; pass++) {
        if (pass == MOST_PASSES)
            return pt3_refuse_damaged(error, _("its channels do not keep in step"));
        before = reader->time;
        if (!read_positions(reader, loop, count, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt3_check_score(Module module, Pt3Length *length, GError **error)
{
    const uint8_t *positions = module.bytes + PT3_POSITIONS;
    const uint8_t *end =
        memchr(positions, END_OF_POSITIONS, MIN(module.size - PT3_POSITIONS, MOST_POSITIONS + 1));
    if (!end || end == positions)
        return pt3_refuse_damaged(error, _("its list of positions is empty or has no end"));
    const int count = (int)(end - positions), loop = module.bytes[PT3_LOOP];
    if (loop >= count)
        return pt3_refuse_damaged(error, _("it loops to position %d, and has only %d"), loop + 1,
                                  count);
    Reader reader = {module,
                     {{1, 1, 1}, {1, 1, 1}, module.bytes[PT3_TEMPO]},
                     .samples = {FIRST_SAMPLE, FIRST_SAMPLE, FIRST_SAMPLE}};
    if (!read_positions(&reader, 0, loop, error))
        return FALSE;
    length->loop_frame = reader.frames;
    const Timekeeping at_loop = reader.time;
    if (!read_positions(&reader, loop, count, error))
        return FALSE;
    length->frames = reader.frames;
    if (length->frames > PT3_MOST_MINUTES * 60 * PT3_FRAMES_PER_SECOND)
        return text_refuse(error, _("a tune may last at most %d minutes"), PT3_MOST_MINUTES);
    return check_repeats(&reader, at_loop, loop, count, error);
}
