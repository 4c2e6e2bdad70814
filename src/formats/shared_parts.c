#include "formats/shared_parts.h"

#include "game/message/check.h"
#include "rules/memory_map.h"
#include <glib/gi18n.h>

enum {
    LOW_SPRITES_SIZE = LOW_SPRITE_COUNT * sizeof(Sprite),
    HIGH_SPRITES_SIZE = (SPRITE_COUNT - LOW_SPRITE_COUNT) * sizeof(Sprite)
};

void engine_read_city(const EngineOps *engine, const Memory *memory, City *city)
{
    uint8_t *columns = (uint8_t *)city;
    for (size_t i = 0; i < sizeof *city; i++)
        columns[i] = memory->bytes[ADDRESS_CITY + i] & COLUMN_FULL;
    engine->flip_figures(memory, city);
}

/* Flipping just the bits that differ leaves the ants in. */
void engine_write_city(const EngineOps *engine, Memory *memory, const City *city)
{
    City old;
    engine_read_city(engine, memory, &old);
    const uint8_t *before = (const uint8_t *)&old, *after = (const uint8_t *)city;
    for (size_t i = 0; i < sizeof *city; i++)
        memory->bytes[ADDRESS_CITY + i] ^= (before[i] ^ after[i]) & COLUMN_FULL;
}

static gboolean write_messages(Memory *memory, const MessageBank *bank, GError **error)
{
    uint8_t *bytes = memory->bytes + ADDRESS_MESSAGES;
    MessageBank old = {0};
    const size_t old_size = message_bank_read(&old, bytes, NULL) ? message_bank_used(&old) : 0;
    if (!message_bank_fits_original(bank, error) || !message_bank_check_changes(&old, bank, error))
        return FALSE;
    memset(bytes, 0, old_size);
    memcpy(bytes, bank->bytes, message_bank_used(bank));
    return TRUE;
}

void fixed_ants_flip(const Memory *memory, City *city)
{
    Object objects[OBJECT_COUNT];
    memcpy(objects, memory->bytes + ADDRESS_OBJECTS, sizeof objects);
    city_flip_ants(city, objects);
}

void fixed_parts_read(const Memory *memory, Game *game, Locks *locks)
{
    memcpy(game->sprites, memory->bytes + ADDRESS_LOW_SPRITES, LOW_SPRITES_SIZE);
    memcpy(game->sprites + LOW_SPRITE_COUNT, memory->bytes + ADDRESS_HIGH_SPRITES,
           HIGH_SPRITES_SIZE);
    if (!message_bank_read(&game->messages, memory->bytes + ADDRESS_MESSAGES, NULL)) {
        message_bank_clear(&game->messages);
        locks->messages = _("this copy does not have 17 messages in the usual place");
    }
}

gboolean fixed_parts_write(Memory *memory, const Game *game, GameParts parts, GError **error)
{
    if (parts & PART_SPRITES) {
        memcpy(memory->bytes + ADDRESS_LOW_SPRITES, game->sprites, LOW_SPRITES_SIZE);
        memcpy(memory->bytes + ADDRESS_HIGH_SPRITES, game->sprites + LOW_SPRITE_COUNT,
               HIGH_SPRITES_SIZE);
    }
    return !(parts & PART_MESSAGES) || write_messages(memory, &game->messages, error);
}

gboolean engine_read_game(const EngineOps *engine, const Memory *memory, Game *game, Locks *locks,
                          GError **error)
{
    memset(game, 0, sizeof *game);
    *locks = (Locks){0};
    game->engine = engine->kind;
    engine_read_city(engine, memory, &game->cities[0]);
    sprites_set_defaults(game->sprites);
    return engine->read(memory, game, locks, error);
}

gboolean engine_write_game(const EngineOps *engine, Memory *memory, const Game *game,
                           GameParts parts, GError **error)
{
    if (parts & PART_CITY)
        engine_write_city(engine, memory, &game->cities[0]);
    return !parts || engine->write(memory, game, parts, error);
}
