#include "formats/open/level_fields.h"

#include "engine/map.h"
#include "formats/open/features.h"
#include "formats/open/scenery_fields.h"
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

static const struct {
    FieldKey key;
    OwnSetting own;
    size_t offset;
} own_byte_fields[] = {
    {FIELD_AMMO, OWN_AMMO, offsetof(Rescue, ammo)},
    {FIELD_ENERGY, OWN_ENERGY, offsetof(Rescue, energy)},
    {FIELD_PACE, OWN_PACE, offsetof(Rescue, pace)},
};

static void add_time(GByteArray *fields, uint16_t time)
{
    const Counter counter = counter_from(time);
    add_field(fields, FIELD_TIME, &counter, sizeof counter);
}

static void add_cells(GByteArray *fields, FieldKey key, const Cell *cells, int count)
{
    begin_field(fields, key, count * sizeof(Position));
    for (int i = 0; i < count; i++) {
        const Position position = position_from_cell(cells[i]);
        g_byte_array_append(fields, (const uint8_t *)&position, sizeof position);
    }
}

static void add_list(GByteArray *fields, FieldKey key, const void *items, int count, size_t size)
{
    begin_field(fields, key, 1 + count * size);
    little_endian_append(fields, 1, count);
    g_byte_array_append(fields, items, count * size);
}

static void add_goals_and_figures(GByteArray *fields, const Levels *levels, int number)
{
    const Rescue *rescue = &levels->rescues[number];
    add_byte(fields, FIELD_GOALS, rescue_attempt_goals(rescue));

    Chaser chasers[CHASER_MAX_COUNT];
    LevelChaser stored_chasers[CHASER_MAX_COUNT];
    const int count = levels_chasers_in(levels, number, chasers);
    for (int i = 0; i < count; i++)
        stored_chasers[i] = level_chaser_from(chasers[i]);
    add_list(fields, rescue->own & OWN_CHASERS ? FIELD_CHASERS : FIELD_GAME_CHASERS, stored_chasers,
             count, sizeof *stored_chasers);

    LevelThing things[THING_MAX_COUNT];
    for (int i = 0; i < rescue->thing_count; i++)
        things[i] = level_thing_from(rescue->things[i]);
    if (rescue->thing_count > 0)
        add_list(fields, FIELD_THINGS, things, rescue->thing_count, sizeof *things);
}

static GByteArray *fields_of_rescue(const Levels *levels, int number, Features features)
{
    const Rescue *rescue = &levels->rescues[number];
    GByteArray *fields = g_byte_array_new();
    begin_field(fields, FIELD_RESCUE, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(own_byte_fields); i++)
        if (rescue->own & own_byte_fields[i].own)
            add_byte(fields, own_byte_fields[i].key,
                     ((const uint8_t *)rescue)[own_byte_fields[i].offset]);
    if (rescue->own & OWN_TIME)
        add_time(fields, rescue->time);
    if (rescue->own & OWN_START)
        add_cells(fields, FIELD_START, &rescue->start, 1);
    if (rescue->city > 0)
        add_byte(fields, FIELD_CITY, rescue->city + 1);
    if (features & FEATURE_CHASERS)
        add_byte(fields, FIELD_TRAITS, traits_of(levels, number));
    if (rescue_attempt_goals(rescue))
        add_goals_and_figures(fields, levels, number);
    add_cells(fields, FIELD_SPOTS, rescue->spots, rescue_spot_count(rescue));
    add_field(fields, FIELD_STORY, rescue->story, strlen(rescue->story) + 1);
    return fields;
}

static GByteArray *fields_of_game(const Game *game)
{
    const Levels *levels = &game->levels;
    GByteArray *fields = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(byte_fields); i++)
        add_byte(fields, byte_fields[i].key, ((const uint8_t *)levels)[byte_fields[i].offset]);
    add_time(fields, levels->time);
    add_cells(fields, FIELD_START, &levels->start, 1);
    add_cells(fields, FIELD_ANT_HOMES, levels->ant_homes, ANT_COUNT);
    if (game_city_count(game) > 1)
        add_byte(fields, FIELD_CITY, 1);
    scenery_fields_write(fields, game, SCENERY_OF_GAME);
    return fields;
}

static void end_slice(GPtrArray *slices, GByteArray *fields)
{
    little_endian_append(fields, 1, FIELD_END);
    g_ptr_array_add(slices, g_byte_array_free_to_bytes(fields));
}

GPtrArray *level_fields_write(const Game *game)
{
    const Features features = features_of(game);
    GPtrArray *slices = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    GByteArray *fields = fields_of_game(game);
    for (int number = 0; number < rescues_listed(&game->levels); number++) {
        g_autoptr(GByteArray) rescue = fields_of_rescue(&game->levels, number, features);
        scenery_fields_write(rescue, game, number);
        if (fields->len + rescue->len >= MAP_MOST_UNPACKED) {
            end_slice(slices, fields);
            fields = g_byte_array_new();
        }
        g_byte_array_append(fields, rescue->data, rescue->len);
    }
    end_slice(slices, fields);
    return slices;
}

static bool read_cells(Field field, Cell *cells, size_t count)
{
    if (field.size != count * sizeof(Position))
        return false;
    for (size_t i = 0; i < count; i++)
        cells[i] = stored_cell(((const Position *)field.value)[i]);
    return true;
}

static bool read_time(Field field, uint16_t *time)
{
    if (field.size == sizeof(Counter))
        *time = counter_value(*(const Counter *)field.value);
    return field.size == sizeof(Counter);
}

static bool read_game_field(Field field, Levels *levels)
{
    for (size_t i = 0; i < G_N_ELEMENTS(byte_fields); i++)
        if (field.key == byte_fields[i].key && field.size == 1) {
            ((uint8_t *)levels)[byte_fields[i].offset] = *field.value;
            return true;
        }
    switch (field.key) {
    case FIELD_TIME: return read_time(field, &levels->time);
    case FIELD_START: return read_cells(field, &levels->start, 1);
    case FIELD_ANT_HOMES: return read_cells(field, levels->ant_homes, ANT_COUNT);
    case FIELD_CITY: return field.size == 1 && *field.value == 1;
    default: return false;
    }
}

static bool is_list(Field field, size_t size, int most)
{
    return field.size > 0 && *field.value <= most && field.size == 1 + *field.value * size;
}

static bool read_chasers(Field field, Rescue *rescue)
{
    if (!is_list(field, sizeof(LevelChaser), CHASER_MAX_COUNT) || rescue->own & OWN_CHASERS)
        return false;
    rescue->own |= OWN_CHASERS;
    const LevelChaser *stored = (const LevelChaser *)(field.value + 1);
    for (int i = 0; i < *field.value; i++) {
        const Chaser chaser = chaser_from_level(stored[i]);
        if (level_chaser_from(chaser).base != stored[i].base || chaser.facing >= FACING_COUNT)
            return false;
        rescue->chasers[rescue->chaser_count++] = chaser;
    }
    return true;
}

static bool read_things(Field field, Rescue *rescue)
{
    if (!is_list(field, sizeof(LevelThing), THING_MAX_COUNT) || rescue->thing_count > 0)
        return false;
    const LevelThing *stored = (const LevelThing *)(field.value + 1);
    for (int i = 0; i < *field.value; i++) {
        const Thing thing = thing_from_level(stored[i]);
        if (thing.kind == THING_KIND_COUNT || thing.cell.z != stored[i].z ||
            level_thing_from(thing).code != stored[i].code)
            return false;
        rescue->things[rescue->thing_count++] = thing;
    }
    return true;
}

static bool read_spots(Field field, Rescue *rescue)
{
    Cell spots[SPOTS_PER_RESCUE];
    const int count = CLAMP(field.size / sizeof(Position), 1, SPOTS_PER_RESCUE);
    if (!read_cells(field, spots, count))
        return false;
    rescue_set_spots(rescue, spots, count);
    return true;
}

static bool read_rescue_byte(FieldKey key, uint8_t value, int city_count, Rescue *rescue)
{
    for (size_t i = 0; i < G_N_ELEMENTS(own_byte_fields); i++)
        if (key == own_byte_fields[i].key) {
            ((uint8_t *)rescue)[own_byte_fields[i].offset] = value;
            rescue->own |= own_byte_fields[i].own;
            return true;
        }
    if (key == FIELD_GOALS && value <= GOAL_ALL)
        rescue_set_goals(rescue, value);
    else if (key == FIELD_CITY && value >= 1 && value <= city_count)
        rescue->city = value - 1;
    else
        return key == FIELD_TRAITS;
    return true;
}

static bool read_rescue_field(Field field, int city_count, Rescue *rescue)
{
    switch (field.key) {
    case FIELD_STORY:
        memset(rescue->story, 0, sizeof rescue->story);
        return stored_text(rescue->story, STORY_MAX_LENGTH, field.value, field.size,
                           ALPHABET_WESTERN);
    case FIELD_SPOTS: return read_spots(field, rescue);
    case FIELD_TIME: rescue->own |= OWN_TIME; return read_time(field, &rescue->time);
    case FIELD_START: rescue->own |= OWN_START; return read_cells(field, &rescue->start, 1);
    case FIELD_CHASERS: return read_chasers(field, rescue);
    case FIELD_THINGS: return read_things(field, rescue);
    case FIELD_GAME_CHASERS: return true;
    default:
        return field.size == 1 && read_rescue_byte(field.key, *field.value, city_count, rescue);
    }
}

bool level_fields_read(GBytes *fields, int city_count, Levels *levels)
{
    size_t size, at = 0;
    const uint8_t *bytes = g_bytes_get_data(fields, &size);
    memset(levels, 0, sizeof *levels);
    bool is_exact = true;
    int rescues_begun = 0;
    while (size - at >= FIELD_HEADING_SIZE) {
        if (bytes[at] == FIELD_END) {
            at++;
            continue;
        }
        const Field field = {bytes[at], bytes + at + FIELD_HEADING_SIZE,
                             little_endian_get(bytes + at + 1, 2)};
        rescues_begun += field.key == FIELD_RESCUE;
        if (field.size > size - at - FIELD_HEADING_SIZE || rescues_begun > RESCUE_MAX_COUNT)
            break;
        at += FIELD_HEADING_SIZE + field.size;
        if (scenery_fields_read(field, levels, rescues_begun - 1))
            continue;
        is_exact &= field.key == FIELD_RESCUE ? field.size == 0
                    : rescues_begun == 0
                        ? read_game_field(field, levels)
                        : read_rescue_field(field, city_count, &levels->rescues[rescues_begun - 1]);
    }
    return stored_levels_limit(levels) && is_exact && at + 1 == size && bytes[at] == FIELD_END;
}
