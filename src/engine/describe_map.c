/* SPDX-License-Identifier: 0BSD
 * Prints map.inc, from which the assembly takes its addresses and offsets, and link.py its areas.
 * It runs on the machine that builds. Every structure here is all bytes, so SDCC lays it out alike.
 */
#include "engine/map.h"
#include <stddef.h>
#include <stdio.h>

#define DEFINE(name, value) printf("%s = 0x%X\n", name, (unsigned)(value))
#define SAME(name) DEFINE(#name, name)
#define AREA(name) (SAME_AREA(#name, MAP_##name, MAP_##name##_END))
#define SAME_AREA(name, start, end) (DEFINE("AREA_" name, start), DEFINE("AREA_" name "_END", end))
#define PAGE(name) DEFINE(#name, MAP_##name / MAP_PAGE)
#define VARIABLE(name, field) DEFINE(name, ADDRESS_VARIABLES + offsetof(Variables, field))

_Static_assert(MAP_WANTED % (16 * MAP_PAGE) == 0, "the renderer finds its maps' edges by a bit");
_Static_assert(MAP_LISTS % (2 * MAP_PAGE) == 0, "the two lists differ by a bit");
_Static_assert(MAP_FRAME / MAP_PAGE == MAP_FRAME % MAP_PAGE, "any vector must lead there");
_Static_assert(ADDRESS_OBJECTS + sizeof(Object[OBJECT_COUNT]) <= MAP_BUFFERS, "too many objects");
_Static_assert(ADDRESS_OBJECTS % sizeof(Object) == 0, "no object may cross a page");

static void describe_memory(void)
{
    AREA(FRONT);
    AREA(CODE);
    AREA(TILES);
    AREA(VIEW);
    AREA(FRAME);
    AREA(DATA);
    PAGE(WANTED);
    PAGE(LEVELS);
    PAGE(SHOWN);
    PAGE(TILES);
    PAGE(LISTS);
    PAGE(BUFFERS);
    SAME(MAP_TILE_PICTURES);
    SAME(MAP_FONT);
    SAME(MAP_VECTORS);
    SAME(MAP_STACK_TOP);
    SAME(ADDRESS_MESSAGES);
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
    SAME(ENGINE_PRINT_POSITION);
    SAME(ENGINE_OBJECTS_DRAWN);
    DEFINE("CONTROL_REDRAW", ENGINE_CONTROL + offsetof(EngineControl, redraw));
}

static void describe_state(void)
{
    SAME(ADDRESS_VARIABLES);
    VARIABLE("VARIABLE_ORIGIN", origin_x);
    VARIABLE("VARIABLE_VIEW", view);
    VARIABLE("VARIABLE_BORDER", border);
    VARIABLE("VARIABLE_RANDOM", random);
    VARIABLE("VARIABLE_TIME", time);
    SAME(ADDRESS_OBJECTS);
    SAME(OBJECT_COUNT);
    DEFINE("OBJECT_SIZE", sizeof(Object));
    DEFINE("OBJECT_Z", offsetof(Object, z));
    DEFINE("OBJECT_BASE", offsetof(Object, base));
    DEFINE("OBJECT_FACING", offsetof(Object, facing));
    DEFINE("OBJECT_POSE", offsetof(Object, pose));
    SAME(CITY_HEIGHT);
    SAME(TWEAK_ROOF_JUMP);
    SAME(FOOTSTEP_RANDOM_CALLS);
    SAME(DIGIT_COUNT);
}

int main(void)
{
    describe_memory();
    describe_entries();
    describe_state();
    return 0;
}
