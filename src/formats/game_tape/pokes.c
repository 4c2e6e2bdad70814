#include "formats/game_tape/pokes.h"

#include "formats/basic/in_memory.h"
#include "formats/basic/loader.h"
#include "formats/game_tape/rewrite.h"
#include "formats/original/original.h"
#include "formats/tape/pulses.h"
#include "rules/memory_map.h"

/* Where a Game is kept, but for the original's BASIC. */
static bool holds_game(const EngineOps *engine, size_t address)
{
    const struct {
        size_t start, size;
    } areas[] = {
        {engine->settings.address, engine->settings.size},
        {ADDRESS_MESSAGES, MESSAGE_BANK_SIZE},
        {ADDRESS_LOW_SPRITES, LOW_SPRITE_COUNT * sizeof(Sprite)},
        {ADDRESS_HIGH_SPRITES, (SPRITE_COUNT - LOW_SPRITE_COUNT) * sizeof(Sprite)},
        {ADDRESS_CITY, sizeof(City)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++)
        if (address - areas[i].start < areas[i].size)
            return true;
    return false;
}

static bool is_plain_program(const TapeLayout *layout, const TapeFile *file)
{
    if (!tape_file_exists(file))
        return true;
    g_autoptr(GByteArray) program = tape_file_data(&layout->tape, file);
    const bool is_game = file->data_block.number == layout->files[ROLE_PROGRAM].data_block.number;
    const bool is_loader = file->data_block.number < layout->files[ROLE_CODE].data_block.number;
    g_autoptr(GArray) addresses = loader_poked_addresses(program);
    for (guint i = 0; i < addresses->len; i++) {
        const int address = g_array_index(addresses, int, i);
        if (holds_game(layout->engine, address) ||
            (address >= ADDRESS_USUAL_PROGRAM && address < ORIGINAL_CODE_START))
            return false;
    }
    return !is_loader || loader_is_simple(program, is_game ? file->header.start : LOADER_ALL_LINES);
}

static bool is_plain(const TapeLayout *layout)
{
    const TapeFile *program = &layout->files[ROLE_PROGRAM];
    if (tape_layout_loads_program_last(layout) &&
        program->header_block.number != layout->files[ROLE_CODE].data_block.number + 1)
        return false;
    for (int i = 0; i < LEADING_PROGRAM_COUNT; i++)
        if (!is_plain_program(layout, &layout->leading[i]))
            return false;
    return is_plain_program(layout, program);
}

/* The tape as it would be saved, and so with good checksums, with the bits in `flipped` changed. */
static LoadedGame *load_from(const TapeLayout *layout, const Game *game, const TapeFile *first,
                             const Memory *flipped, GCancellable *cancellable)
{
    g_autofree TapeLayout *changed = g_memdup2(layout, sizeof *layout);
    for (size_t i = 0; flipped && i < MEMORY_SIZE; i++)
        changed->memory.bytes[i] ^= flipped->bytes[i];
    g_autoptr(TapeEdit) edit = tape_rewrite(changed, game, 0, NULL);
    g_autoptr(GBytes) bytes = tape_edit_apply(edit);
    return trial_load(
        tape_pulses_from_block(&(Tape){bytes, layout->tape.format}, first->header_block.number),
        &(Trial){1, cancellable, flipped});
}

static bool has_same_program(const Memory *a, const Memory *b)
{
    g_autoptr(GBytes) first = g_byte_array_free_to_bytes(basic_fetch(a));
    g_autoptr(GBytes) second = g_byte_array_free_to_bytes(basic_fetch(b));
    return g_bytes_equal(first, second);
}

/* The game may have got as far as moving its ants, and their bits in the city with them. */
static void put_ants_back(Memory *loaded, const Memory *on_tape)
{
    City *city = (City *)(loaded->bytes + ADDRESS_CITY);
    city_flip_ants(city, (const Object *)(loaded->bytes + ADDRESS_OBJECTS));
    city_flip_ants(city, (const Object *)(on_tape->bytes + ADDRESS_OBJECTS));
}

static size_t code_end(const TapeLayout *layout)
{
    return layout->code_address + tape_file_size(&layout->files[ROLE_CODE]);
}

/* A POKE of the value that is there already shows only in `probed`, a load of the flipped tape. */
static bool list_pokes(TapeLayout *layout, Memory *loaded, const Memory *probed,
                       const Memory *flipped)
{
    Pokes pokes = {0};
    put_ants_back(loaded, &layout->memory);
    for (size_t address = RAM_START; address < MEMORY_SIZE; address++) {
        const uint8_t on_tape = layout->memory.bytes[address], value = loaded->bytes[address];
        const bool is_forced = probed && flipped->bytes[address] && probed->bytes[address] == value;
        if ((value == on_tape && !is_forced) || !holds_game(layout->engine, address))
            continue;
        if (pokes.count == MOST_POKES || address < layout->code_address ||
            address >= code_end(layout))
            return false;
        pokes.list[pokes.count++] = (Poke){address, value, on_tape};
    }
    layout->pokes = pokes;
    for (const Poke *poke = pokes.list; poke < pokes.list + pokes.count; poke++)
        layout->memory.bytes[poke->address] = poke->value;
    return true;
}

LoaderFinding tape_find_pokes(TapeLayout *layout, const Game *game, GCancellable *cancellable,
                              LoadedGame **loaded)
{
    /* No POKE reaches a game that is still packed. */
    if (layout->packed_count > 0 || is_plain(layout))
        return LOADER_IS_PLAIN;
    g_autofree LoadedGame *result = NULL;
    const TapeFile *first = layout->leading + LEADING_PROGRAM_COUNT;
    while (!result && first > layout->leading)
        if (tape_file_exists(--first))
            result = load_from(layout, game, first, NULL, cancellable);
    if (!result)
        return LOADER_DID_NOT_RUN;

    if (result->engine == layout->engine &&
        (!layout->engine->has_basic || has_same_program(&result->memory, &layout->memory))) {
        g_autofree Memory *flipped = g_new0(Memory, 1);
        for (size_t address = layout->code_address; address < code_end(layout); address++)
            flipped->bytes[address] = holds_game(layout->engine, address) ? 0xFF : 0;
        g_autofree LoadedGame *probe = load_from(layout, game, first, flipped, cancellable);
        g_autofree Memory *memory = g_memdup2(&result->memory, sizeof *memory);
        if (list_pokes(layout, memory, probe ? &probe->memory : NULL, flipped))
            return LOADER_HAS_RUN;
    }
    *loaded = g_steal_pointer(&result);
    return LOADER_DOES_MORE;
}
