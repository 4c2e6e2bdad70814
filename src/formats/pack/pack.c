#include "formats/pack/pack.h"

#include "formats/pack/format.h"
#include "formats/pack/plan.h"

/* Bits go into a byte that is set aside when the first of them comes, among the literals. */
typedef struct {
    GByteArray *bytes;
    size_t bits_at;
    uint8_t next_bit; /* 0 when that byte is full */
} Writer;

static void put_bit(Writer *writer, bool bit)
{
    if (!writer->next_bit) {
        writer->bits_at = writer->bytes->len;
        writer->next_bit = 0x80;
        g_byte_array_append(writer->bytes, &(uint8_t){0}, 1);
    }
    if (bit)
        writer->bytes->data[writer->bits_at] |= writer->next_bit;
    writer->next_bit >>= 1;
}

static void put_bits(Writer *writer, unsigned value, int count)
{
    while (count-- > 0)
        put_bit(writer, value >> count & 1);
}

static void put_number(Writer *writer, unsigned number)
{
    put_bits(writer, number, 2 * (int)g_bit_storage(number) - 1);
}

static void put_copy(Writer *writer, Step step, bool after_literals)
{
    if (!after_literals)
        put_bit(writer, 0);
    put_bit(writer, step.kind != STEP_COPY_NEW);
    if (step.kind == STEP_COPY_NEW) {
        const int low_bits = distance_low_bits(step.length);
        put_number(writer, step.length - 1);
        put_number(writer, (step.distance >> low_bits) + 1);
        put_bits(writer, step.distance, low_bits);
    } else {
        if (after_literals)
            put_bit(writer, step.kind == STEP_COPY_OTHER);
        put_number(writer, step.length);
    }
}

static Packed write_steps(const Step *steps, size_t count, const uint8_t *data)
{
    Writer writer = {g_byte_array_new()};
    size_t done = 0, lead = 0; /* the most that the unpacker's writing gets ahead of its reading */
    bool after_literals = false;
    for (size_t i = 0; i <= count; i++) {
        const Step step =
            i < count ? steps[i] : (Step){STEP_COPY_NEW, SHORTEST_NEW_COPY, END_DISTANCE};
        if (done > writer.bytes->len)
            lead = MAX(lead, done - writer.bytes->len);
        if (step.kind == STEP_LITERALS) {
            put_bit(&writer, 1);
            put_number(&writer, step.length);
            g_byte_array_append(writer.bytes, data + done, step.length);
        } else {
            put_copy(&writer, step, after_literals);
        }
        after_literals = step.kind == STEP_LITERALS;
        done += step.length;
    }
    const size_t margin = lead + writer.bytes->len - (done - SHORTEST_NEW_COPY);
    return (Packed){g_byte_array_free_to_bytes(writer.bytes), margin};
}

Packed pack(const uint8_t *data, size_t size, size_t dictionary_size)
{
    g_assert(dictionary_size + size <= PACK_MAX_SIZE);
    g_autoptr(GArray) steps = plan_steps(dictionary_size ? data - dictionary_size : data,
                                         dictionary_size, dictionary_size + size);
    Packed packed = write_steps((const Step *)steps->data, steps->len, data);
    if (g_bytes_get_size(packed.bytes) <= size + PACK_MAX_GROWTH)
        return packed;
    packed_clear(&packed);
    return write_steps(&(Step){STEP_LITERALS, size}, 1, data);
}

void packed_clear(Packed *packed)
{
    g_clear_pointer(&packed->bytes, g_bytes_unref);
}
