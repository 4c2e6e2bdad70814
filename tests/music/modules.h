/* Modules of one pattern for tests, and what the sound chip makes of them. */
#pragma once

#include "formats/music/jukebox.h"
#include "formats/music/own_tunes.h"
#include "game/game.h"

#define BYTES(...)                                                                                 \
    ((Module){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})})

/* A line of a sample that is only a tone. */
#define TONE(volume) 0x01, 0x80 | (volume), 0, 0

/* What is left out is version 6, table 0, tempo 1, a silent channel, a steady tone as sample 1, and
 * no ornament. */
typedef struct {
    char version;
    uint8_t table, tempo;
    Module tracks[AY_CHANNELS]; /* without the zero that ends each */
    Module sample;              /* number 1 */
    Module ornament;            /* number 1 */
    size_t padded_size;
} ModuleParts;

GBytes *test_module(ModuleParts parts);

/* Every channel has all that a tracker can put on a line, on each line. */
GBytes *test_busiest_module(uint8_t tempo);

GBytes *test_own_module(OwnTune tune);

/* Our first three for the title, the rescues and the second rescue; and a fourth for the ending. */
void test_add_music(Game *game);

/* The chip's registers after a frame. The shape is NOT_WRITTEN unless it was in that frame. */
enum { NOT_WRITTEN = 0xFF };

typedef struct {
    uint8_t registers[AY_ENVELOPE_SHAPE + 1];
} ChipFrame;

ChipFrame chip_frame(const Spectrum *spectrum, uint64_t frame_began);

/* Plays the next. `worst_cost`, which may be NULL, is raised to its cost. */
ChipFrame test_play_frame(Spectrum *jukebox, unsigned *worst_cost);
