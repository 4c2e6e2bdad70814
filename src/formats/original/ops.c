#include "formats/basic/in_memory.h"
#include "formats/errors.h"
#include "formats/original/original.h"
#include "formats/shared_parts.h"
#include "formats/tape/files.h"
#include "rules/memory_map.h"
#include <glib/gi18n.h>

enum { PIECE_SIZE = 128, PIECES_NEEDED = 12, SHA256_SIZE = 32 };

/* The start of the SHA-256 of each piece of the code. An edited copy still has most of them. */
static const uint32_t fingerprints[] = {
    0xA70F64A3, 0xDFA29736, 0xFA53A309, 0x60DA2CDC, 0x58F83328, 0x56FEFB3B, 0xDE2EF87C, 0xE03D02C3,
    0xADC8ED85, 0xA27B267F, 0x574ED46D, 0x32E492A7, 0x47CD4520, 0x0A5F972E, 0x4EC12140, 0x510EE828,
    0xDF619EF9, 0x09A4F5BD, 0xEFE0C3AA, 0xB08F5C9D, 0x0C633E5E, 0x1CC84F23, 0x606CB208, 0x3010EBE2,
    0x0AB30D2E, 0x3F89A7F9, 0x70B8A1E4, 0x34653119, 0x83CC7443, 0x71B026D6, 0x3B83C3C1, 0x977DE88C,
};

/* Found by Tyrone C. */
static const struct {
    Tweak tweak;
    uint16_t address;
    uint8_t off, on;
} pokes[] = {
    {TWEAK_TURN_KEYS, 32895, 6, 12},  {TWEAK_TURN_KEYS, 32897, 2, 4},
    {TWEAK_TURN_KEYS, 32905, 4, 8},   {TWEAK_ROOF_JUMP, 35105, 6, 7},
    {TWEAK_ROOF_JUMP, 34068, 128, 1}, {TWEAK_PARALYSE, 34754, 5, 0},
    {TWEAK_PARALYSE, 34758, 0, 255},
};

static gboolean recognise(const Memory *memory)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    int found = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(fingerprints) && found < PIECES_NEEDED; i++) {
        uint32_t digest[SHA256_SIZE / sizeof(uint32_t)];
        size_t size = sizeof digest;
        g_checksum_reset(checksum);
        g_checksum_update(checksum, memory->bytes + ORIGINAL_CODE_START + i * PIECE_SIZE,
                          PIECE_SIZE);
        g_checksum_get_digest(checksum, (uint8_t *)digest, &size);
        found += GUINT32_FROM_BE(digest[0]) == fingerprints[i];
    }
    return found == PIECES_NEEDED;
}

static uint8_t read_tweaks(const Memory *memory)
{
    uint8_t tweaks = TWEAK_TURN_KEYS | TWEAK_ROOF_JUMP | TWEAK_PARALYSE;
    for (size_t i = 0; i < G_N_ELEMENTS(pokes); i++)
        if (memory->bytes[pokes[i].address] != pokes[i].on)
            tweaks &= ~pokes[i].tweak;
    return tweaks;
}

static void write_tweaks(Memory *memory, uint8_t tweaks)
{
    uint8_t changed = tweaks ^ read_tweaks(memory);
    for (size_t i = 0; i < G_N_ELEMENTS(pokes); i++)
        if (changed & pokes[i].tweak)
            memory->bytes[pokes[i].address] = tweaks & pokes[i].tweak ? pokes[i].on : pokes[i].off;
}

static gboolean read_parts(const Memory *memory, Game *game, Locks *locks, GError **error)
{
    fixed_parts_read(memory, game, locks);
    if (!original_read_blocks(memory, game->blocks))
        locks->blocks = _("this copy draws its blocks with code that has been changed");
    g_autoptr(GByteArray) program = basic_fetch(memory);
    locks->levels = original_read_levels(program, &game->levels);
    game->levels.tweaks = read_tweaks(memory);
    return TRUE;
}

static gboolean check_stories(const GByteArray *program, const Levels *levels, GError **error)
{
    Levels old = {0};
    original_read_levels(program, &old);
    size_t limit = original_later_story_limit(program);
    for (int rescue = 1; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
        const char *story = levels->rescues[rescue].story;
        if (strlen(story) > limit && !g_str_equal(story, old.rescues[rescue].story)) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                        _("the story of rescue %d has %d letters, and this copy’s score card has "
                          "room for %d"),
                        rescue + 1, (int)strlen(story), (int)limit);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean check_first_rescue(const Levels *levels, GError **error)
{
    if (rescue_spot_count(&levels->rescues[0]) == 1)
        return TRUE;
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                _("on the original engine the first rescue has one spot, not %d"),
                rescue_spot_count(&levels->rescues[0]));
    return FALSE;
}

/* A loading screen may have added to the program too. */
static gboolean write_program(Memory *memory, const Levels *levels, GameParts parts, GError **error)
{
    g_autoptr(GByteArray) program = basic_fetch(memory);
    if (!original_is_program(program))
        return TRUE;
    if (parts & PART_LEVELS) {
        if (!check_first_rescue(levels, error) || !check_stories(program, levels, error))
            return FALSE;
        original_write_levels(program, levels);
    }
    int room = original_make_room(program, levels, basic_capacity(memory));
    if (room >= 0 && basic_store(memory, program))
        return TRUE;
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                ngettext("the levels are %d byte too large for the original engine’s memory; "
                         "shorten a story",
                         "the levels are %d bytes too large for the original engine’s memory; "
                         "shorten a story",
                         -room),
                -room);
    return FALSE;
}

static gboolean write_parts(Memory *memory, const Game *game, GameParts parts, GError **error)
{
    if (!fixed_parts_write(memory, game, parts, error))
        return FALSE;
    if (parts & PART_WORDING && strlen(game->wording.text[WORDING_TITLE]) > TAPE_NAME_LENGTH) {
        g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                    _("on the original engine the title is the tape’s name, which has room for %d "
                      "letters"),
                    TAPE_NAME_LENGTH);
        return FALSE;
    }
    if (parts & PART_BLOCKS)
        original_write_blocks(memory, game->blocks);
    if (parts & PART_LEVELS)
        write_tweaks(memory, game->levels.tweaks);
    return !(parts & (PART_LEVELS | PART_SCREEN)) ||
           write_program(memory, &game->levels, parts, error);
}

static uint16_t tick_address(const Memory *memory)
{
    return ORIGINAL_TICK;
}

static const EngineNames names = {
    .tape = N_("Tape of the original game"),
    .own_loader = N_("The original game, from a tape with its own loader"),
    .recording = N_("Recording of the original game"),
    .snapshot = N_("Snapshot of the original game"),
};

const EngineOps original_engine_ops = {
    .kind = ENGINE_ORIGINAL,
    .names = &names,
    .has_basic = true,
    .settings = {ORIGINAL_CODE_START, ADDRESS_MESSAGES - ORIGINAL_CODE_START},
    .rests = {ORIGINAL_LEAVES_PLAY, ORIGINAL_READS_KEY, ORIGINAL_WAITS_FOR_KEY},
    .recognise = recognise,
    .flip_figures = fixed_ants_flip,
    .read = read_parts,
    .write = write_parts,
    .tick_address = tick_address,
};
