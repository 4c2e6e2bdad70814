#include "formats/open/engine_data.h"

#include "formats/game_file.h"
#include "game/attempt.h"
#include "game/charset.h"
#include <glib/gi18n.h>

G_STATIC_ASSERT((int)ENGINE_RESCUES == RESCUE_MAX_COUNT && (int)ENGINE_SPOTS == SPOTS_PER_RESCUE);
G_STATIC_ASSERT(ENGINE_STORY_SIZE == STORY_MAX_LENGTH + 1);

enum { ALL_TWEAKS = TWEAK_TURN_KEYS | TWEAK_ROOF_JUMP | TWEAK_PARALYSE };

static Cell cell_from_position(Position position)
{
    return (Cell){coordinate_swap(position.x), coordinate_swap(position.y), position.z};
}

/* The engine prints a code that is not a letter as a question mark. */
static void read_text(char *text, const char *codes, size_t max_length)
{
    for (size_t i = 0; i < max_length && codes[i]; i++)
        text[i] = charset_to_unicode(codes[i]) ? codes[i] : '?';
}

gboolean engine_data_read_levels(const EngineData *data, Levels *levels)
{
    *levels = (Levels){
        .time = data->time.high << 8 | data->time.low,
        .rescue_count = CLAMP(data->rescue_count, 1, RESCUE_MAX_COUNT),
        .ammo = data->ammo,
        .energy = data->energy,
        .ant_period = data->ant_period,
        .pace = data->pace,
        .tweaks = data->tweaks & ALL_TWEAKS,
        .start = cell_from_position(data->start),
    };
    for (int ant = 0; ant < ANT_COUNT; ant++)
        levels->ant_homes[ant] = cell_from_position(data->ant_homes[ant]);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const EngineRescue *stored = &data->rescues[rescue];
        Cell slots[SPOTS_PER_RESCUE];
        for (int slot = 0; slot < SPOTS_PER_RESCUE; slot++)
            slots[slot] = cell_from_position(stored->spots[slot]);
        rescue_set_from_slots(&levels->rescues[rescue], slots);
        read_text(levels->rescues[rescue].story, stored->story, STORY_MAX_LENGTH);
    }
    return levels->rescue_count == data->rescue_count && levels->tweaks == data->tweaks;
}

void engine_data_write_levels(EngineData *data, const Levels *levels)
{
    data->time = (Counter){levels->time >> 8, levels->time & 0xFF};
    data->rescue_count = levels->rescue_count;
    data->ammo = levels->ammo;
    data->energy = levels->energy;
    data->ant_period = levels->ant_period;
    data->pace = levels->pace;
    data->tweaks = levels->tweaks;
    data->start = position_from_cell(levels->start);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        data->ant_homes[ant] = position_from_cell(levels->ant_homes[ant]);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const Rescue *source = &levels->rescues[rescue];
        EngineRescue *stored = &data->rescues[rescue];
        for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
            stored->spots[spot] = position_from_cell(rescue_slot(source, spot));
        memcpy(stored->story, source->story, sizeof stored->story);
    }
}

/* Words that a tape is too old to have keep their defaults. */
void engine_data_read_wording(const EngineData *data, Wording *wording)
{
    wording_set_defaults(wording);
    size_t at = 0;
    for (int key = 0; key < MIN(data->word_count, WORDING_COUNT) && at < sizeof data->words;
         key++) {
        const size_t length = strnlen(data->words + at, sizeof data->words - at);
        memset(wording->text[key], 0, sizeof wording->text[key]);
        read_text(wording->text[key], data->words + at,
                  MIN(length, (size_t)wording_max_length(key)));
        at += length + 1;
    }
}

gboolean engine_data_write_wording(EngineData *data, const Wording *wording, GError **error)
{
    char words[sizeof data->words] = {0};
    char *end = words;
    for (WordingKey key = 0; key < WORDING_COUNT; key++) {
        if ((int)strlen(wording->text[key]) > wording_max_length(key)) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                        _("the text “%s” may have at most %d letters"), wording_key_name(key),
                        wording_max_length(key));
            return FALSE;
        }
        end = g_stpcpy(end, wording->text[key]) + 1;
    }
    data->word_count = WORDING_COUNT;
    memcpy(data->words, words, sizeof words);
    return TRUE;
}
