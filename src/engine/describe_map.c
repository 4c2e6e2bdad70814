/* SPDX-License-Identifier: 0BSD
 * Prints map.inc, from which the assembly takes its addresses and offsets, and link.py its areas.
 * It runs on the machine that builds. Every structure here is all bytes, so SDCC lays it out alike.
 */
#include "engine/beeper_tunes.h"
#include "engine/map.h"
#include "engine/message_codes.h"
#include "engine/music/index.h"
#include "engine/packed_tape.h"
#include "engine/screens.h"
#include "rules/place.h"
#include "zx/colour.h"
#include "zx/screen_memory.h"
#include <stddef.h>
#include <stdio.h>

#define DEFINE(name, value) printf("%s = 0x%X\n", name, (unsigned)(value))
#define SAME(name) DEFINE(#name, name)
#define AREA(name) describe_area("ENGINE_AREA_" #name, MAP_##name, MAP_##name##_END)
#define PAGE(name) DEFINE(#name, MAP_##name / MAP_PAGE)
#define VARIABLE(name, field) DEFINE(name, ADDRESS_VARIABLES + offsetof(Variables, field))

_Static_assert(MAP_WANTED % (16 * MAP_PAGE) == 0, "the renderer finds its maps' edges by a bit");
_Static_assert(MAP_LISTS % (2 * MAP_PAGE) == 0, "the two lists differ by a bit");
_Static_assert(MAP_FRAME / MAP_PAGE == MAP_FRAME % MAP_PAGE, "any vector must lead there");
_Static_assert(ADDRESS_OBJECTS + sizeof(Object[OBJECT_COUNT]) <= MAP_STACK_FLOOR,
               "too many objects");
_Static_assert(MAP_VECTORS + MAP_PAGE < ENGINE_BEST, "the vectors run into the best score");
_Static_assert(MAP_WORK_END <= MAP_TILES, "the renderer's buffers run into its tiles");
_Static_assert(MAP_STAMP / MAP_PAGE == MAP_FRAME_TABLE / MAP_PAGE, "the table must be in one page");
_Static_assert(ADDRESS_OBJECTS % sizeof(Object) == 0, "no object may cross a page");
_Static_assert(OWN_FRAME_COUNT == FRAME_EXIT + 1 && FRAME_EXIT < (int)CODE_FLIP,
               "a thing's frame is out of range");
_Static_assert(SAYING_LAST < (int)MESSAGE_TITLE_TUNE, "the sayings run into the tunes");

static void describe_area(const char *name, unsigned start, unsigned end)
{
    DEFINE(name, start);
    printf("%s_END = 0x%X\n", name, end);
}

static void describe_machine(void)
{
    DEFINE("ULA", 0xFE);
    DEFINE("KEMPSTON", 0x1F);
    SAME(HALF_ROW_KEYS);
    SAME(FRAMES_PER_SECOND);
    SAME(SCREEN_ADDRESS);
    SAME(SCREEN_SIZE);
    DEFINE("SCREEN_ATTRIBUTES", SCREEN_ADDRESS + SCREEN_BITMAP_SIZE);
    DEFINE("SCREEN_END", SCREEN_ADDRESS + SCREEN_SIZE);
    SAME(BLACK_ON_WHITE);
}

static void describe_features(void)
{
    SAME(FEATURE_SCREENS);
    SAME(FEATURE_CHASERS);
    SAME(FEATURE_THINGS);
    SAME(FEATURE_COLOUR);
    SAME(FEATURE_MUSIC);
}

static void describe_memory(void)
{
    describe_area("ENGINE_AREA_ENTRIES", ENGINE_START, MAP_CODE);
    AREA(FRONT);
    AREA(CODE);
    AREA(HIGH);
    AREA(TILES);
    AREA(FRAME);
    PAGE(WANTED);
    PAGE(LEVELS);
    PAGE(SHOWN);
    SAME(MAP_TILE_CODE);
    PAGE(LISTS);
    PAGE(BUFFERS);
    SAME(MAP_TILE_PICTURES);
    SAME(MAP_FONT);
    SAME(MAP_VECTORS);
    SAME(MAP_STACK_TOP);
    SAME(MAP_WORK_END);
    SAME(MAP_WORDS);
    SAME(MAP_SCREENS);
    SAME(MAP_WORK);
    SAME(OWN_FRAME_COUNT);
    DEFINE("FRAME_SIZE", 64);
    DEFINE("FRAME_ENTRIES", MAP_FRAME_TABLE + offsetof(FrameTable, entries));
    DEFINE("FRAMES_WINDOW", MAP_FRAME_TABLE + offsetof(FrameTable, window));
    DEFINE("FRAMES_BANK", MAP_FRAME_TABLE + offsetof(FrameTable, bank));
    DEFINE("POSES_CHUNK", MAP_FRAME_TABLE + offsetof(FrameTable, poses_chunk));
    DEFINE("POSES_HELD", MAP_FRAME_TABLE + offsetof(FrameTable, poses_held));
    SAME(FIRST_POSE_ENTRY);
    SAME(POSE_FRAME_COUNT);
    SAME(POSE_IS_MIRRORED);
    SAME(MAP_POSE_SLOTS);
    SAME(ADDRESS_CITY);
    DEFINE("COLUMN_BLOCK_BITS", (1 << CITY_HEIGHT) - 1);
}

static void describe_entries(void)
{
    SAME(ENGINE_START);
    SAME(ENGINE_BEGIN);
    SAME(ENGINE_PLAY_MESSAGE);
    SAME(ENGINE_DRAW);
    SAME(ENGINE_SHOW_ENDING);
    SAME(ENGINE_AT_TITLE);
    SAME(ENGINE_AT_ANY_KEY);
    SAME(ENGINE_AT_ATTEMPT_END);
    SAME(ENGINE_AT_SET_UP);
    SAME(ENGINE_AT_TICK);
    SAME(ENGINE_AT_TURN);
    SAME(ENGINE_PRINT_POSITION);
    SAME(ENGINE_OBJECTS_DRAWN);
    DEFINE("CHOSEN_SCHEME", ENGINE_KEYS + offsetof(KeyChoice, scheme));
    DEFINE("CHOSEN_KEYS", ENGINE_KEYS + offsetof(KeyChoice, keys));
    SAME(ACTION_COUNT);
    DEFINE("CONTROL_RESCUE", ENGINE_CONTROL + offsetof(EngineControl, rescue));
    DEFINE("CONTROL_GIRL", ENGINE_CONTROL + offsetof(EngineControl, girl));
    DEFINE("CONTROL_REDRAW", ENGINE_CONTROL + offsetof(EngineControl, redraw));
}

static void describe_state(void)
{
    SAME(ADDRESS_VARIABLES);
    VARIABLE("VARIABLE_ORIGIN", origin_x);
    VARIABLE("VARIABLE_VIEW", view);
    VARIABLE("VARIABLE_RANDOM", random);
    VARIABLE("VARIABLE_TIME", time);
    SAME(ADDRESS_OBJECTS);
    SAME(OBJECT_COUNT);
    DEFINE("OBJECT_SIZE", sizeof(Object));
    DEFINE("OBJECT_Z", offsetof(Object, z));
    DEFINE("OBJECT_BASE", offsetof(Object, base));
    DEFINE("OBJECT_FACING", offsetof(Object, facing));
    DEFINE("OBJECT_POSE", offsetof(Object, pose));
    DEFINE("FRIEND_OBJECT", ADDRESS_OBJECTS + sizeof(Object) * OBJECT_FRIEND);
    DEFINE("OBJECT_STATE", offsetof(Object, state));
    SAME(CITY_HEIGHT);
    SAME(TWEAK_ROOF_JUMP);
    SAME(FOOTSTEP_RANDOM_CALLS);
    SAME(DIGIT_COUNT);
}

static void describe_figures(void)
{
    SAME(OBJECT_FIRST_ANT);
    SAME(OBJECT_MAX_COUNT);
    DEFINE("OBJECT_FLAGS", offsetof(Object, flags));
    SAME(FLAG_ENDED);
    DEFINE("PROGRESS_GOALS", ADDRESS_PROGRESS + offsetof(LevelProgress, goals));
    DEFINE("PROGRESS_THING_COUNT", ADDRESS_PROGRESS + offsetof(LevelProgress, thing_count));
    DEFINE("THING_SIZE", sizeof(LevelThing));
    DEFINE("THING_CODE", offsetof(LevelThing, code));
    SAME(THING_MAX_COUNT);
    SAME(LINK_COUNT);
    SAME(FRAME_AMMO_BOX);
    SAME(FRAME_BOY);
    SAME(FRAME_DOOR);
    SAME(FRAME_SIGN);
    SAME(CODE_FLIP);
    SAME(CODE_SIGN);
    SAME(CODE_TOGGLED);
    SAME(HEIGHT_AWAY);
    SAME(ADDRESS_THINGS_PAGE);
    DEFINE("CENTRED_U", (uint8_t)CENTRED_U);
    SAME(CENTRED_V);
}

static void describe_chunks(void)
{
    DEFINE("HEADER_DIRECTORY", ENGINE_HEADER + offsetof(EngineHeader, directory));
    DEFINE("PIECE_SIZE", sizeof(ChunkPiece));
    DEFINE("PIECE_FLAGS", offsetof(ChunkPiece, flags));
    DEFINE("PIECE_PLACE", offsetof(ChunkPiece, region.place));
    DEFINE("PIECE_ADDRESS", offsetof(ChunkPiece, region.address));
    DEFINE("PIECE_LENGTH", offsetof(ChunkPiece, region.size));
    DEFINE("PIECE_CONTINUES_BIT", __builtin_ctz(PIECE_CONTINUES));
    SAME(PLACE_SPARE_BITS);
    SAME(CHUNK_MESSAGES);
    SAME(CHUNK_MESSAGE_INDEX);
    SAME(MESSAGE_INDEX_SHIFT);
    SAME(MESSAGE_INDEX_MASK);
    SAME(MESSAGE_TITLE_TUNE);
    SAME(CHUNK_LEVELS);
    SAME(CHUNK_CITIES);
    SAME(CITY_SLICES);
    SAME(CITY_SLICE_SIZE);
    SAME(CHUNK_LETTERS);
    SAME(CHUNK_PROMPTS);
    SAME(CHUNK_WORDS);
    SAME(CHUNK_SCREENS);
}

static void describe_messages(void)
{
    SAME(CODE_COMMA);
    SAME(CODE_BACKSPACE);
    SAME(CODE_RIGHT);
    SAME(CODE_ENTER);
    SAME(CODE_INK);
    SAME(CODE_AT);
    SAME(CODE_TAB);
    SAME(CODE_ACCENTED);
    SAME(CODE_VIEW);
    SAME(CODE_COUNTER);
    SAME(ACCENTED_OFFSET);
    SAME(COUNTER_WIDTH);
    SAME(SHIFT_UP);
    SAME(SHIFT_COUNT);
    SAME(PITCH_MASK);
    SAME(PITCH_NOISE);
}

static void describe_screens(void)
{
    SAME(PEN_X);
    SAME(PEN_Y);
    SAME(PEN_WIDE);
    SAME(PEN_TALL);
    SAME(PEN_OVERLAP);
    SAME(PEN_INK);
    SAME(PEN_SIZE);
    SAME(PEN_SHOWS_TOUR);
    SAME(PEN_SCANNER);
    SAME(PEN_CLOCK);
    SAME(PEN_CLOCK_INK);
    SAME(PEN_SIZE_WITH_SCREENS);
    SAME(CHUNK_LOOK);
    SAME(STEP_END);
    SAME(STEP_CLEAR);
    SAME(STEP_AT);
    SAME(STEP_MOVE);
    SAME(STEP_SET);
    SAME(STEP_COLOUR);
    SAME(STEP_PIXELS);
    SAME(STEP_TEXT);
    SAME(STEP_WORD);
    SAME(STEP_NUMBER);
    SAME(STEP_FRAME);
    SAME(STEP_PICTURE);
    SAME(STEP_IF_PLAYER);
    SAME(STEP_IF_DONE);
    SAME(STEP_IF_SCHEME);
    SAME(STEP_KEY);
    SAME(STEP_WIPE);
    SAME(STEP_IF_LEVEL);
    SAME(STEP_UNLESS_LEVEL);
    SAME(STEP_IF_HELD);
    DEFINE("PROGRESS_KEYS", ADDRESS_PROGRESS + offsetof(LevelProgress, keys));
}

static void describe_tape(void)
{
    enum { TABLE_AND_STACK = 80 };
    describe_area("LOADER_AREA_FRONT", TAPE_LOADER, TAPE_LOADER_END - TABLE_AND_STACK);
    SAME(TAPE_LOADER);
    SAME(TAPE_LOADER_END);
    SAME(TAPE_MEMORY_START);
    SAME(TAPE_LOW_SIZE);
    SAME(TAPE_MOST_WAITING);
    SAME(CONTENT_SCREEN);
    DEFINE("HEADING_CONTENT", offsetof(BlockHeading, content));
    DEFINE("HEADING_SIZE", sizeof(BlockHeading));
}

static void describe_music(void)
{
    describe_area("PLAYER_AREA_FRONT", MUSIC_INDEX, MUSIC_PLAYER_END);
    DEFINE("MUSIC_CUE", ENGINE_MUSIC + offsetof(MusicControl, cue));
    DEFINE("MUSIC_HAS_TUNE", ENGINE_MUSIC + offsetof(MusicControl, has_tune));
    DEFINE("MUSIC_IS_OFF", ENGINE_MUSIC + offsetof(MusicControl, is_off));
    SAME(MUSIC_INDEX);
    SAME(MUSIC_PLAY);
    SAME(MUSIC_FIRST_BANK);
    SAME(MUSIC_KEY_ROW);
    SAME(MUSIC_KEY_BIT);
    SAME(PT3_MOST_COMMANDS);
    SAME(PT3_TEMPO);
    SAME(PT3_LOOP);
    SAME(PT3_PATTERNS);
    SAME(PT3_SAMPLES);
    SAME(PT3_ORNAMENTS);
    SAME(PT3_POSITIONS);
}

int main(void)
{
    describe_machine();
    describe_features();
    describe_memory();
    describe_entries();
    describe_state();
    describe_figures();
    describe_chunks();
    describe_messages();
    describe_screens();
    describe_tape();
    describe_music();
    return 0;
}
