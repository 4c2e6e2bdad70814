/* Goes from block to block, following a TZX's jumps, loops and calls. */
#include "formats/tape/pulses.h"

#include "formats/disk.h"
#include "formats/little_endian.h"
#include "formats/signature.h"
#include "formats/tape/block_pulses.h"
#include "spectrum/spectrum.h"
#include <glib/gi18n.h>

enum {
    PZX_RECORD_HEADER = 8,
    /* With more steps than the file's bytes and these, and no sound, it is in an endless loop. */
    SPARE_SILENT_STEPS = 1 << 17,
    /* Until then the ROM could still catch a block's pilot tone. */
    SHORTEST_PILOT_PULSES = 3223
};

typedef struct {
    PulseSource source;
    GBytes *bytes;
    RecordKind kind;
    TapeReader reader;
    GArray *starts; /* of every record, once one is sought */

    TapeRecord record;
    PulseSource *block;  /* the record's pulses, until they end */
    Pulse ahead;         /* the next of them, once one has been given */
    size_t block_pulses; /* given so far */
    uint32_t pause;      /* to follow them, in milliseconds */
    size_t silent_steps;

    int loop_start, loops_left;
    TapeRecord caller;
    size_t next_call; /* the offset of an entry in `caller` */
} TapePulses;

static bool read_pzx_record(TapeReader *reader, TapeRecord *record)
{
    const size_t start = reader->position, body = start + PZX_RECORD_HEADER;
    if (body > reader->size || little_endian_get(reader->bytes + body - 4, 4) > reader->size - body)
        return false;
    reader->position = body + little_endian_get(reader->bytes + body - 4, 4);
    *record = (TapeRecord){start, body, reader->position, ++reader->count};
    return true;
}

/* A number that no record has ends the tape. */
static void seek(TapePulses *self, int number)
{
    if (!self->starts) {
        const Tape tape = {self->bytes, self->reader.format};
        self->starts = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        TapeReader reader = tape_reader_new(&tape);
        for (TapeRecord record; tape_reader_next_record(&reader, &record);)
            g_array_append_vals(self->starts, &(uint32_t){record.start}, 1);
    }
    self->reader.count = number - 1;
    self->reader.position = number >= 1 && (guint)number <= self->starts->len
                                ? g_array_index(self->starts, uint32_t, number - 1)
                                : self->reader.size;
}

static int word_at(const TapePulses *self, size_t offset)
{
    return little_endian_get(self->reader.bytes + offset, 2);
}

static void make_next_call(TapePulses *self)
{
    const TapeRecord caller = self->caller;
    const bool has_more = self->next_call < caller.end;
    seek(self, caller.number + (has_more ? (int16_t)word_at(self, self->next_call) : 1));
    self->next_call += 2;
    if (!has_more)
        self->caller = (TapeRecord){0};
}

static void begin_tzx_record(TapePulses *self)
{
    const TapeRecord *record = &self->record;
    const uint8_t *bytes = self->reader.bytes, id = bytes[record->start];
    switch (id) {
    case TZX_JUMP: seek(self, record->number + (int16_t)word_at(self, record->start + 1)); break;
    case TZX_LOOP_START:
        self->loop_start = record->number + 1;
        self->loops_left = word_at(self, record->start + 1);
        break;
    case TZX_LOOP_END:
        if (self->loops_left > 0 && --self->loops_left > 0)
            seek(self, self->loop_start);
        break;
    case TZX_CALLS:
        self->caller = *record;
        self->next_call = record->body;
        make_next_call(self);
        break;
    case TZX_RETURN:
        if (self->caller.number)
            make_next_call(self);
        break;
    case TZX_CSW:
    case TZX_SYMBOLS:
        if (record->end - record->body < 2)
            break;
        self->pause = word_at(self, record->body);
        self->block = (id == TZX_CSW ? csw_pulses_new_block : symbol_pulses_new)(
            bytes + record->body + 2, record->end - record->body - 2);
        break;
    default:
        self->block =
            library_pulses_new(RECORD_TZX, bytes + record->start, record->end - record->start);
    }
}

static bool read_record(TapePulses *self)
{
    if (self->silent_steps++ > self->reader.size + SPARE_SILENT_STEPS)
        return false;
    self->block_pulses = 0;
    return self->kind == RECORD_PZX ? read_pzx_record(&self->reader, &self->record)
                                    : tape_reader_next_record(&self->reader, &self->record);
}

static void begin_record(TapePulses *self)
{
    const TapeRecord *record = &self->record;
    const size_t start = self->kind == RECORD_TAP ? record->body : record->start;
    if (self->kind == RECORD_TZX)
        begin_tzx_record(self);
    else
        self->block =
            library_pulses_new(self->kind, self->reader.bytes + start, record->end - start);
}

static void end_block(TapePulses *self)
{
    g_clear_pointer(&self->block, pulse_source_free);
}

/* Staying a pulse ahead ends a block as its last pulse begins. */
static void read_ahead(TapePulses *self, const Pulse *last)
{
    self->ahead = *last;
    if (self->block && !self->block->next(self->block, &self->ahead))
        end_block(self);
}

static bool next_pulse(PulseSource *source, Pulse *pulse)
{
    TapePulses *self = (TapePulses *)source;
    if (self->block && self->block_pulses == 0)
        read_ahead(self, pulse);
    while (!self->block && !self->pause) {
        if (!read_record(self))
            return false;
        begin_record(self);
        read_ahead(self, pulse);
    }
    if (self->block) {
        *pulse = self->ahead;
        read_ahead(self, pulse);
    } else {
        *pulse = (Pulse){self->pause * (SPECTRUM_HZ / 1000), !pulse->high};
        self->pause = 0;
    }
    self->block_pulses++;
    self->silent_steps = pulse->length ? 0 : self->silent_steps + 1;
    return self->silent_steps <= self->reader.size + SPARE_SILENT_STEPS;
}

static bool has_id(const TapePulses *self, TzxId id)
{
    return self->kind == RECORD_TZX && self->reader.bytes[self->record.start] == id;
}

/* Whatever its speed, it is a pilot tone, a sync and whole bytes. */
static bool is_at_rom_block(const TapePulses *self)
{
    const TapeRecord *record = &self->record;
    return record->end > record->body &&
           (self->kind == RECORD_TAP || has_id(self, TZX_STANDARD) ||
            (has_id(self, TZX_TURBO) &&
             self->reader.bytes[record->start + TZX_TURBO_LAST_BITS] == 8));
}

static const uint8_t *take_block(PulseSource *source, size_t *length)
{
    TapePulses *self = (TapePulses *)source;
    const TapeRecord *record = &self->record;
    if (self->block && !(is_at_rom_block(self) && self->block_pulses < SHORTEST_PILOT_PULSES))
        return NULL;
    while (!self->block) {
        if (!read_record(self))
            return NULL;
        if (is_at_rom_block(self))
            break;
        if (!has_id(self, TZX_PAUSE) && !has_id(self, TZX_STOP_48K))
            begin_record(self);
        if (self->block)
            return NULL;
    }
    end_block(self);
    self->pause = self->silent_steps = 0;
    *length = record->end - record->body;
    return self->reader.bytes + record->body;
}

static double progress(const PulseSource *source)
{
    const TapePulses *self = (const TapePulses *)source;
    const double share = self->block ? self->block->progress(self->block) : 1;
    return (self->record.start + share * (self->record.end - self->record.start)) /
           MAX(self->reader.size, 1);
}

static void free_source(PulseSource *source)
{
    TapePulses *self = (TapePulses *)source;
    end_block(self);
    g_clear_pointer(&self->starts, g_array_unref);
    g_bytes_unref(self->bytes);
    g_free(self);
}

static TapePulses *pulses_new(const Tape *tape)
{
    TapePulses *self = g_new(TapePulses, 1);
    *self = (TapePulses){{next_pulse, progress, free_source, take_block},
                         g_bytes_ref(tape->bytes),
                         tape->format == TAPE_TZX ? RECORD_TZX : RECORD_TAP,
                         tape_reader_new(tape)};
    return self;
}

PulseSource *tape_pulses_from_block(const Tape *tape, int number)
{
    TapePulses *self = pulses_new(tape);
    for (TapeRecord passed;
         self->reader.count < number - 1 && tape_reader_next_record(&self->reader, &passed);)
        continue;
    return &self->source;
}

static bool is_pzx(GBytes *bytes)
{
    return bytes_start_with(bytes, "PZXT");
}

bool tape_is_pulses_only(GBytes *bytes)
{
    return is_pzx(bytes) || csw_has_signature(bytes);
}

static PulseSource *from_records(GBytes *bytes)
{
    const Tape tape = tape_from_bytes(bytes);
    TapePulses *self = pulses_new(&tape);
    if (is_pzx(bytes))
        self->kind = RECORD_PZX;
    TapePulses ahead = *self;
    if (read_record(&ahead))
        return &self->source;
    free_source(&self->source);
    return NULL;
}

PulseSource *tape_pulses_new(GBytes *bytes, GError **error)
{
    if (g_bytes_get_size(bytes) > TAPE_SIZE_LIMIT) {
        disk_fail_too_large(TAPE_SIZE_LIMIT, error);
        return NULL;
    }
    PulseSource *source =
        csw_has_signature(bytes) ? csw_pulses_new_file(bytes) : from_records(bytes);
    if (!source)
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                            _("the tape is damaged or cut off before its first block ends"));
    return source;
}
