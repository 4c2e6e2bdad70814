#include "formats/open/level_fields.h"

#include "engine/chunks.h"
#include "formats/little_endian.h"
#include "formats/open/stored.h"
#include "game/attempt.h"
#include "game/rescues.h"

G_STATIC_ASSERT((int)MOST_SPOTS == SPOTS_PER_RESCUE);

static const struct {
    FieldKey key;
    size_t offset;
} byte_fields[] = {
    {FIELD_RESCUE_COUNT, offsetof(Levels, rescue_count)},
    {FIELD_AMMO, offsetof(Levels, ammo)},
    {FIELD_ENERGY, offsetof(Levels, energy)},
    {FIELD_ANT_PERIOD, offsetof(Levels, ant_period)},
    {FIELD_PACE, offsetof(Levels, pace)},
    {FIELD_TWEAKS, offsetof(Levels, tweaks)},
    {FIELD_CAMERA, offsetof(Levels, camera)},
    {FIELD_CONTROLS, offsetof(Levels, controls)},
};

static void begin_field(GByteArray *fields, FieldKey key, size_t size)
{
    little_endian_append(fields, 1, key);
    little_endian_append(fields, 2, size);
}

static void add_field(GByteArray *fields, FieldKey key, const void *value, size_t size)
{
    begin_field(fields, key, size);
    g_byte_array_append(fields, value, size);
}

static void add_cells(GByteArray *fields, FieldKey key, const Cell *cells, int count)
{
    begin_field(fields, key, count * sizeof(Position));
    for (int i = 0; i < count; i++) {
        const Position position = position_from_cell(cells[i]);
        g_byte_array_append(fields, (const uint8_t *)&position, sizeof position);
    }
}

GBytes *level_fields_write(const Levels *levels)
{
    GByteArray *fields = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(byte_fields); i++)
        add_field(fields, byte_fields[i].key, (const uint8_t *)levels + byte_fields[i].offset, 1);
    add_field(fields, FIELD_TIME, &(Counter){levels->time >> 8, levels->time & 0xFF},
              sizeof(Counter));
    add_cells(fields, FIELD_START, &levels->start, 1);
    add_cells(fields, FIELD_ANT_HOMES, levels->ant_homes, ANT_COUNT);
    const int stored_count = MAX(rescues_listed(levels), CLASSIC_RESCUE_COUNT);
    for (const Rescue *rescue = levels->rescues; rescue < levels->rescues + stored_count;
         rescue++) {
        begin_field(fields, FIELD_RESCUE, 0);
        add_cells(fields, FIELD_SPOTS, rescue->spots, rescue_spot_count(rescue));
        add_field(fields, FIELD_STORY, rescue->story, strlen(rescue->story) + 1);
    }
    little_endian_append(fields, 1, FIELD_END);
    return g_byte_array_free_to_bytes(fields);
}

typedef struct {
    FieldKey key;
    const uint8_t *value;
    size_t size;
} Field;

static bool read_cells(Field field, Cell *cells, size_t count)
{
    if (field.size != count * sizeof(Position))
        return false;
    for (size_t i = 0; i < count; i++)
        cells[i] = stored_cell(((const Position *)field.value)[i]);
    return true;
}

static bool read_game_field(Field field, Levels *levels)
{
    for (size_t i = 0; i < G_N_ELEMENTS(byte_fields); i++)
        if (field.key == byte_fields[i].key && field.size == 1) {
            ((uint8_t *)levels)[byte_fields[i].offset] = *field.value;
            return true;
        }
    if (field.key == FIELD_TIME && field.size == sizeof(Counter)) {
        levels->time = field.value[0] << 8 | field.value[1];
        return true;
    }
    return (field.key == FIELD_START && read_cells(field, &levels->start, 1)) ||
           (field.key == FIELD_ANT_HOMES && read_cells(field, levels->ant_homes, ANT_COUNT));
}

static bool read_rescue_field(Field field, Rescue *rescue)
{
    if (field.key == FIELD_STORY) {
        memset(rescue->story, 0, sizeof rescue->story);
        return stored_text(rescue->story, STORY_MAX_LENGTH, field.value, field.size,
                           ALPHABET_WESTERN);
    }
    Cell spots[SPOTS_PER_RESCUE];
    const int count = CLAMP(field.size / sizeof(Position), 1, SPOTS_PER_RESCUE);
    if (field.key != FIELD_SPOTS || !read_cells(field, spots, count))
        return false;
    rescue_set_spots(rescue, spots, count);
    return true;
}

bool level_fields_read(GBytes *fields, Levels *levels)
{
    size_t size, at = 0;
    const uint8_t *bytes = g_bytes_get_data(fields, &size);
    *levels = (Levels){0};
    bool is_exact = true;
    int rescues_begun = 0;
    while (size - at >= FIELD_HEADING_SIZE && bytes[at] != FIELD_END) {
        const Field field = {bytes[at], bytes + at + FIELD_HEADING_SIZE,
                             little_endian_get(bytes + at + 1, 2)};
        rescues_begun += field.key == FIELD_RESCUE;
        if (field.size > size - at - FIELD_HEADING_SIZE || rescues_begun > RESCUE_MAX_COUNT)
            break;
        at += FIELD_HEADING_SIZE + field.size;
        is_exact &= field.key == FIELD_RESCUE ? field.size == 0
                    : rescues_begun == 0
                        ? read_game_field(field, levels)
                        : read_rescue_field(field, &levels->rescues[rescues_begun - 1]);
    }
    return stored_levels_limit(levels) && is_exact && at + 1 == size && bytes[at] == FIELD_END;
}
