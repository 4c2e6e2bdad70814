#include "app/fields.h"

#include "app/names.h"
#include "formats/parts/values.h"
#include "formats/tape/files.h"
#include "formats/text_file.h"
#include "game/abilities.h"
#include "game/marker.h"
#include "game/message/events.h"
#include "game/message/roster.h"
#include "game/message/text.h"
#include "game/prose.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

static const struct {
    int count;
    GameParts part;
    const char *undo_label;
} kinds[FIELD_KIND_COUNT] = {
    [FIELD_NUMBER] = {LEVEL_NUMBER_COUNT, PART_LEVELS, N_("Change Rules")},
    [FIELD_OWN_NUMBER] = {RESCUE_MAX_COUNT * LEVEL_NUMBER_COUNT, PART_LEVELS, N_("Change Rescue")},
    [FIELD_WORDS] = {WORDING_COUNT, PART_WORDING, N_("Edit Wording")},
    [FIELD_PLACE] = {MARKER_FIRST_PIECE, PART_LEVELS, N_("Move Marker")},
    [FIELD_STORY] = {RESCUE_MAX_COUNT, PART_LEVELS, N_("Edit Story")},
    [FIELD_MESSAGE] = {OPEN_MESSAGE_COUNT, PART_MESSAGES, N_("Edit Message")},
};

static const struct {
    const char *key, *name;
} numbers[LEVEL_NUMBER_COUNT] = {
    [LEVEL_RESCUES] = {"rescues", N_("Rescues")},
    [LEVEL_TIME] = {"time", N_("Time")},
    [LEVEL_AMMO] = {"ammo", N_("Ammo")},
    [LEVEL_ENERGY] = {"energy", N_("Energy")},
    [LEVEL_ANT_PERIOD] = {"ant-period", N_("Ant period")},
    [LEVEL_PACE] = {"pace", N_("Pace")},
};

FieldId field_of_own_number(int rescue, LevelNumber number)
{
    return (FieldId){FIELD_OWN_NUMBER, rescue * LEVEL_NUMBER_COUNT + (int)number};
}

static int own_rescue(FieldId field)
{
    return field.index / LEVEL_NUMBER_COUNT;
}

static LevelNumber own_number(FieldId field)
{
    return field.index % LEVEL_NUMBER_COUNT;
}

int field_count(FieldKind kind)
{
    return kinds[kind].count;
}

GameParts field_part(FieldKind kind)
{
    return kinds[kind].part;
}

const char *field_undo_label(FieldKind kind)
{
    return _(kinds[kind].undo_label);
}

static char *read_place(const Game *game, Marker marker)
{
    const Cell cell = marker_cell(&game->levels, marker);
    return value_format_cells(&cell, 1, HEIGHT_ALWAYS);
}

char *field_read(FieldId field, const Game *game)
{
    switch (field.kind) {
    case FIELD_NUMBER:
        return value_format_level_number(field.index, levels_number(&game->levels, field.index));
    case FIELD_OWN_NUMBER:
        return value_format_own_number(&game->levels, own_rescue(field), own_number(field));
    case FIELD_WORDS: return charset_decode(game->wording.text[field.index]);
    case FIELD_PLACE: return read_place(game, field.index);
    case FIELD_STORY: return prose_from_story(game, field.index);
    default: return message_bank_text(&game->messages, field.index + 1);
    }
}

static gboolean write_place(Game *game, Marker marker, const char *text, GError **error)
{
    Cell cell;
    if (!marker_exists(&game->levels, marker))
        return text_refuse(error, _("that spot has been removed"));
    if (!value_parse_cell(text, &cell, HEIGHT_UNLESS_GROUND, error))
        return FALSE;
    /* With no height given, it stands on whatever is there. */
    if (strchr(text, ',') == strrchr(text, ','))
        cell = cell_settle(&game->cities[marker_city(&game->levels, marker)], cell);
    marker_set_cell(&game->levels, marker, cell);
    return TRUE;
}

static gboolean write_number(Game *game, LevelNumber number, const char *text, GError **error)
{
    int value;
    if (!value_parse_level_number(text, game, number, &value, error))
        return FALSE;
    if (number == LEVEL_RESCUES)
        rescues_set_played(game, value);
    else
        levels_set_number(&game->levels, number, value);
    return TRUE;
}

gboolean field_write(FieldId field, Game *game, const char *text, GError **error)
{
    g_autofree char *spelled = game_spell(game, text);
    switch (field.kind) {
    case FIELD_NUMBER: return write_number(game, field.index, text, error);
    case FIELD_OWN_NUMBER:
        return value_parse_own_number(text, game, own_rescue(field), own_number(field), error);
    case FIELD_WORDS: return wording_set(&game->wording, field.index, spelled, error);
    case FIELD_PLACE: return write_place(game, field.index, text, error);
    case FIELD_STORY: return prose_to_story(game, field.index, text, error);
    default: return game_store_message(game, field.index + 1, spelled, error);
    }
}

FieldLength field_length(FieldId field, const Game *game, const char *text)
{
    if (field.kind == FIELD_STORY)
        return (FieldLength){prose_count_lines(game, text), STORY_MAX_LINES};
    g_autofree char *spelled = game_spell(game, text);
    /* Without the other words, the title is only the tape's name. */
    return (FieldLength){g_utf8_strlen(spelled, -1), game_abilities(game)->has_all_words
                                                         ? wording_max_length(field.index)
                                                         : TAPE_NAME_LENGTH};
}

char *field_name(FieldId field)
{
    switch (field.kind) {
    case FIELD_NUMBER: return g_strdup(_(numbers[field.index].name));
    case FIELD_OWN_NUMBER:
        return g_strdup_printf(_("Rescue %d: %s"), own_rescue(field) + 1,
                               _(numbers[own_number(field)].name));
    case FIELD_WORDS: return g_strdup(wording_label(field.index));
    case FIELD_PLACE: return marker_name(field.index);
    case FIELD_STORY: return fm_rescue_name(field.index);
    default:
        return message_is_event(field.index + 1)
                   ? g_strdup(message_occasion(field.index + 1))
                   : g_strdup_printf(_("Message %d"), field.index + 1);
    }
}

static char *place_key(Marker marker)
{
    if (marker == MARKER_START)
        return g_strdup("start");
    if (marker < MARKER_FIRST_SPOT)
        return g_strdup_printf("home %d", marker - MARKER_FIRST_HOME + 1);
    if (marker_kind(marker) == MARKER_KIND_START)
        return g_strdup_printf("start %d", marker_rescue(marker) + 1);
    return g_strdup_printf("spot %d.%d", marker_rescue(marker) + 1, marker_spot(marker) + 1);
}

char *field_key(FieldId field)
{
    switch (field.kind) {
    case FIELD_NUMBER: return g_strdup(numbers[field.index].key);
    case FIELD_OWN_NUMBER:
        return g_strdup_printf("%s %d", numbers[own_number(field)].key, own_rescue(field) + 1);
    case FIELD_WORDS: return g_strconcat("text ", wording_key_name(field.index), NULL);
    case FIELD_PLACE: return place_key(field.index);
    case FIELD_STORY: return g_strdup_printf("story %d", field.index + 1);
    default: return g_strdup_printf("message %d", field.index + 1);
    }
}
