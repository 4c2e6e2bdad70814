/* A Game running on a Spectrum, on either engine, as one plain value that assignment copies.
 *
 *     g_autoptr(Playtest) test = playtest_new(file, game, NULL, &(Start){.rescue = 2}, &error);
 *     while (playtest_tick(test, NULL, KEY_BIT(KEY_V)) == TICK_DONE)
 *         State state = playtest_state(test);
 *
 * Between ticks the machine stands at the tick address. Nothing here waits for ever: a tape that
 * does not get where it should gives an error or TICK_STUCK. To start many times over, keep a
 * Launcher (launcher.h). Any thread may use its own. */
#pragma once

#include "formats/game_file.h"
#include "rules/rules.h"
#include "spectrum/spectrum.h"

/* All zeros is the boy at the first rescue. */
typedef struct {
    int rescue, spot; /* from 0 */
    bool girl;
    bool from_cell; /* the player appears at `cell`, not at the levels' start */
    Cell cell;
} Start;

typedef struct {
    Spectrum spectrum;
    EngineKind engine;
} Playtest;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playtest, g_free)

/* Builds the tape of `game` (NULL: the file's own), loads it through `rom` (NULL: the default one)
 * and goes to just before the first tick after READY. The ants begin where the tape has them, and
 * the time is full. */
Playtest *playtest_new(GameFile *file, const Game *game, const Rom *rom, const Start *start,
                       GError **error);

typedef enum {
    TICK_DONE,
    TICK_ENDED, /* the game's loop ended with this tick: a rescue, a defeat or key 1 */
    TICK_STUCK  /* no tick followed: the game has crashed or hung */
} TickResult;

/* Holds `keys` from this tick address to the next. */
TickResult playtest_tick(Playtest *test, const Peripherals *plugged, KeySet keys);

/* From anywhere, with the keys as they are, and one more to end a wait for a turn. TICK_STUCK here
 * means only that `budget` ran out. */
TickResult playtest_run_to_tick(Playtest *test, const Peripherals *plugged, uint64_t budget);

/* Under PACE_TURNS: it is about to look for the key that starts a tick. That counts as the tick
 * address for all that follows. */
bool playtest_waits_for_turn(const Playtest *test);

/* The rescue in hand, from 0, on an engine that tells. */
int playtest_rescue(const Playtest *test, int otherwise);

/* A game that is started for play has the original's keys chosen. This may choose those, or the
 * game's own again. It does nothing on a program that has no choice. */
void playtest_choose_keys(Playtest *test, KeyScheme scheme);

State playtest_state(const Playtest *test);

/* At the tick address only: the ants' bits in the city move with them. */
void playtest_set_state(Playtest *test, const State *state);

/* What a running game takes on either engine. The open engine takes its levels and words too. */
#define PARTS_LIVE (PART_CITY | PART_SPRITES | PART_BLOCKS | PART_MESSAGES)

/* At the tick address only, in a game that differs from `game` in `parts`: puts in those that it
 * can take. The open engine takes them at its title and its waits for a key too. That may change
 * the whole machine, even to a 128K, and fails with G_IO_ERROR_PENDING in the first and last ticks
 * of an attempt, in a pause and while keys are redefined. */
gboolean playtest_edit(Playtest *test, const Game *game, GameParts parts, GError **error);

/* At the tick address only: has the game draw its view as it now is. The original may scroll. */
gboolean playtest_draw(Playtest *test);
