/* Drives the open engine from outside, as layout.h says that anyone may. */
#pragma once

#include "engine/layout.h"
#include "formats/game_file_machine.h"
#include "formats/open/chunk.h"
#include "support/machine.h"

#define RIG_BUDGET (60ULL * SPECTRUM_HZ)

/* Leaves of the messages only the counters, and one short noise for its use of random. */
void rig_quieten(Game *game);

/* The starter game, quiet and flat out. */
Game *rig_game(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, g_free)

/* Random blocks, but for the start's and the ants' homes. */
void rig_scatter_city(Game *game, GRand *random, double density);
/* Every pixel of the block pictures and the sprites. */
void rig_scatter_art(Game *game, GRand *random);

GBytes *rig_tape(const Game *game);

/* Puts the engine's font in the ROM, for a program that prints with that. */
void rig_lend_font(Spectrum *spectrum);

/* The first release's arena, at its title, with our font. NULL when the test is skipped. */
Spectrum *rig_load_version_1(TestRom rom);

/* With a chunk of so many random bytes, from a later release, that has these ChunkFlag bits. */
GBytes *rig_tape_with_chunk(const Game *game, size_t size, uint8_t flags);

/* The chunks that a tape in format 2 loads. */
Chunks *rig_chunks(GBytes *tape);

/* Laid straight into a machine whose ROM is all `rom_byte`, and at the title. */
Spectrum *rig_lay(const GameFile *file, uint8_t rom_byte);

/* Loaded from the game's tape, and at the title. NULL when the test is skipped. */
Spectrum *rig_load(const Game *game, TestRom rom);

/* Runs to `address`, and fails if a wait for a key comes first. */
void rig_run_to(Spectrum *spectrum, uint16_t address);

/* At a wait: presses `key` and lets go, and runs to `next`. */
void rig_press(Spectrum *spectrum, SpectrumKey key, uint16_t next);

/* From a story, or from READY, to the first tick after READY. */
void rig_leave_story(Spectrum *spectrum);
void rig_leave_ready(Spectrum *spectrum);

/* At the first tick of the first rescue, as the boy, with a blank ROM. */
Spectrum *rig_start(const Game *game);

/* From one tick to the next. False if the attempt ended. */
bool rig_tick(Spectrum *spectrum, KeySet keys);

static inline EngineControl *rig_control(Spectrum *spectrum)
{
    return (EngineControl *)(spectrum->memory + ENGINE_CONTROL);
}

/* At a tick: plays a message, and comes back there. */
void rig_say(Spectrum *spectrum, int number);

/* Ends the attempt with this tick as a rescue, with `time` left. */
void rig_win(Spectrum *spectrum, int time);

/* From a tick to just after it has drawn the view, which the origin may then scroll away from. */
void rig_draw(Spectrum *spectrum, KeySet keys);

/* These hold for both engines. */
Variables *rig_variables(Spectrum *spectrum);
Object *rig_objects(Spectrum *spectrum);
void rig_assert_same_view(const Spectrum *a, const Spectrum *b);
/* Keeps the attempt going, and now and then puts the player on a roof elsewhere. */
void rig_meddle(Spectrum *spectrum, const Game *game, int tick);

/* Someone who explores: mostly walking, with jumps, turns, grenades and changes of view. */
KeySet rig_wander(GRand *random, uint8_t tweaks);

/* The letters in a row of the screen, with one space for each gap. */
char *rig_read_row(const Spectrum *spectrum, int row);
