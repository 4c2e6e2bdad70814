/* TZX 1.20's generalized data block. libspectrum reads past the end of one that has a pilot but no
 * data, or a symbol that is not in its table. */
#include "formats/tape/block_pulses.h"

#include "formats/little_endian.h"

enum { COUNTS_SIZE = 6, RUN_SIZE = 3, LARGEST_ALPHABET = 256 };

typedef enum { START_EDGE, START_NO_EDGE, START_LOW, START_HIGH } SymbolStart;

/* The pilot is runs of symbols, and the data is packed symbols. A symbol is how it starts and then
 * `pulses` lengths, or fewer and a zero. */
typedef struct {
    uint32_t count, done;
    unsigned pulses, alphabet;
    const uint8_t *table, *stream;
} Symbols;

typedef struct {
    PulseSource source;
    Symbols pilot, data;
    const Symbols *part; /* that `symbol` is of */
    const uint8_t *symbol;
    unsigned repeats, pulse;
} SymbolPulses;

static unsigned symbol_bits(const Symbols *data)
{
    return data->alphabet > 1 ? g_bit_storage(data->alphabet - 1) : 0;
}

static size_t symbol_size(const Symbols *part)
{
    return 1 + 2 * part->pulses;
}

static bool next_run(SymbolPulses *self)
{
    Symbols *part = self->pilot.done < self->pilot.count ? &self->pilot : &self->data;
    if (part->done == part->count)
        return false;
    const uint64_t at = part->done++;
    unsigned index = 0;
    self->repeats = 1;
    if (part == &self->pilot) {
        index = part->stream[at * RUN_SIZE];
        self->repeats = little_endian_get(part->stream + at * RUN_SIZE + 1, 2);
    } else {
        for (uint64_t bit = at * symbol_bits(part); bit < (at + 1) * symbol_bits(part); bit++)
            index = index << 1 | (part->stream[bit / 8] >> (7 - bit % 8) & 1);
    }
    self->part = part;
    self->symbol = part->table + MIN(index, part->alphabet - 1) * symbol_size(part);
    return true;
}

static uint32_t pulse_length(const SymbolPulses *self)
{
    return self->pulse < self->part->pulses
               ? little_endian_get(self->symbol + 1 + 2 * self->pulse, 2)
               : 0;
}

static bool next_pulse(PulseSource *source, Pulse *pulse)
{
    SymbolPulses *self = (SymbolPulses *)source;
    while (self->repeats == 0)
        if (!next_run(self))
            return false;
    const SymbolStart start = self->pulse == 0 ? self->symbol[0] & 3 : START_EDGE;
    *pulse = (Pulse){pulse_length(self), start == START_EDGE      ? !pulse->high
                                         : start == START_NO_EDGE ? pulse->high
                                                                  : start == START_HIGH};
    self->pulse++;
    if (pulse_length(self) == 0) {
        self->pulse = 0;
        self->repeats--;
    }
    return true;
}

static double progress(const PulseSource *source)
{
    const Symbols *data = &((const SymbolPulses *)source)->data;
    return data->count ? (double)data->done / data->count : 0;
}

static void free_source(PulseSource *source)
{
    g_free(source);
}

static Symbols read_counts(const uint8_t *bytes)
{
    return (Symbols){.count = little_endian_get(bytes, 4),
                     .pulses = bytes[4],
                     .alphabet = bytes[5] ? bytes[5] : LARGEST_ALPHABET};
}

static uint64_t table_size(const Symbols *part)
{
    return part->count ? part->alphabet * symbol_size(part) : 0;
}

PulseSource *symbol_pulses_new(const uint8_t *bytes, size_t size)
{
    if (size < 2 * COUNTS_SIZE)
        return NULL;
    Symbols pilot = read_counts(bytes), data = read_counts(bytes + COUNTS_SIZE);
    const uint64_t data_at =
        2 * COUNTS_SIZE + table_size(&pilot) + (uint64_t)pilot.count * RUN_SIZE;
    if (data_at + table_size(&data) + ((uint64_t)data.count * symbol_bits(&data) + 7) / 8 > size)
        return NULL;
    pilot.table = bytes + 2 * COUNTS_SIZE;
    pilot.stream = pilot.table + table_size(&pilot);
    data.table = bytes + data_at;
    data.stream = data.table + table_size(&data);
    SymbolPulses *self = g_new(SymbolPulses, 1);
    *self = (SymbolPulses){{next_pulse, progress, free_source}, pilot, data};
    return &self->source;
}
