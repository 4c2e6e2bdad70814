#include "formats/open/version_1.h"

#include "formats/open/open_engine.h"
#include "formats/open/stored.h"
#include "formats/shared_parts.h"
#include "game/message/tokens.h"
#include "rules/simulation.h"
#include <glib/gi18n.h>

static Version1Data *data_in(const Memory *memory)
{
    return (Version1Data *)(memory->bytes + ENGINE_HEADER);
}

static gboolean recognise(const Memory *memory)
{
    return engine_version(&data_in(memory)->signature) == 1;
}

static bool read_levels(const Version1Data *data, Levels *levels)
{
    *levels = (Levels){
        .time = counter_value(data->time),
        .rescue_count = MIN(data->rescue_count, VERSION_1_RESCUES),
        .ammo = data->ammo,
        .energy = data->energy,
        .ant_period = data->ant_period,
        .pace = data->pace,
        .tweaks = data->tweaks,
        .start = stored_cell(data->start),
    };
    for (size_t ant = 0; ant < G_N_ELEMENTS(data->ant_homes); ant++)
        levels->ant_homes[ant] = stored_cell(data->ant_homes[ant]);
    for (int i = 0; i < VERSION_1_RESCUES; i++) {
        /* The first rescue was always at its first spot. */
        Cell slots[SPOTS_PER_RESCUE];
        for (int slot = 0; slot < SPOTS_PER_RESCUE; slot++)
            slots[slot] = stored_cell(data->rescues[i].spots[i == 0 ? 0 : slot]);
        rescue_set_from_slots(&levels->rescues[i], slots);
        stored_text(levels->rescues[i].story, STORY_MAX_LENGTH, data->rescues[i].story,
                    sizeof data->rescues[i].story, ALPHABET_SPECTRUM);
    }
    return stored_levels_limit(levels) && levels->rescue_count == data->rescue_count;
}

static size_t words_size(const Version1Data *data)
{
    size_t size = 0;
    for (int i = 0; i < data->word_count && size < sizeof data->words; i++)
        size += strnlen((const char *)data->words + size, sizeof data->words - size) + 1;
    return MIN(size, sizeof data->words);
}

/* The code that now begins an accented letter went to the ROM, which printed a question mark. */
static void migrate_messages(MessageBank *bank)
{
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        const MessageBody body = message_bank_body(bank, number);
        uint8_t *bytes = bank->bytes + (body.bytes - bank->bytes);
        int operands_due = 0;
        for (size_t i = 0; i < body.length; i++) {
            if (!message_byte_reaches_printer(bytes[i]))
                i += bytes[i] < CODE_FIRST_SOUND;
            else if (operands_due > 0)
                operands_due--;
            else if (bytes[i] == CODE_ACCENTED)
                bytes[i] = '?';
            else
                operands_due = message_code_operands(bytes[i]);
        }
    }
}

static gboolean read_parts(const Memory *memory, Game *game, Locks *locks, GError **error)
{
    const Version1Data *data = data_in(memory);
    fixed_parts_read(memory, game, locks);
    migrate_messages(&game->messages);
    if (!read_levels(data, &game->levels))
        locks->levels = _("the number of rescues or the tweaks are out of range");
    stored_wording(&game->wording, data->words, words_size(data), ALPHABET_SPECTRUM);
    stored_blocks(game->blocks, data->blocks);
    return TRUE;
}

const EngineOps open_version_1_ops = {
    OPEN_ENGINE_OPS,
    .recognise = recognise,
    .flip_figures = fixed_ants_flip,
    .read = read_parts,
    .settings = {ENGINE_HEADER, sizeof(Version1Data)},
};
