/* All that the file formats know of an engine: how to tell it in a Spectrum's memory, and how to
 * read and write the parts that it keeps in its own way. The city with its ants, the sprites and
 * the messages, which both engines keep alike, are in shared_parts.h. The loader, the tape's name
 * and the loading screen belong to the tape. */
#pragma once

#include "game/game.h"
#include "spectrum/spectrum.h"

/* By address. What a tape does not load is zero, as is the ROM. */
typedef struct {
    uint8_t bytes[MEMORY_SIZE];
} Memory;

/* The parts that could not be understood, each with a translated, static reason. */
typedef struct {
    const char *blocks, *messages, *levels;
} Locks;

/* A new tape does CLEAR start - 1, loads from `start` to FFFF and calls `entry`. */
typedef struct {
    uint16_t start, entry;
} EngineLayout;

typedef struct {
    EngineKind kind;

    /* `memory` may hold anything at all. */
    gboolean (*recognise)(const Memory *memory);

    /* Fills the blocks, levels and wording of a zeroed `game`. `memory` may be from any instant of
     * play. Fails on a format version that it does not know. */
    gboolean (*read)(const Memory *memory, Game *game, Locks *locks, GError **error);

    /* Patches in those of `parts` that `read` fills, and whatever it derives from any of `parts`.
     * The shared parts are written already, and the objects must stay where they are. It runs
     * after every edit, so it is quick. */
    gboolean (*write)(Memory *memory, const Game *game, GameParts parts, GError **error);

    /* What the program counter reaches once before each tick. No ant is then half moved. */
    uint16_t (*tick_address)(const Memory *memory);
} EngineOps;

extern const EngineOps original_engine_ops;
extern const EngineOps open_engine_ops;

/* Lays the open engine into a zeroed `memory`, ready for every part to be written. */
EngineLayout open_engine_install(Memory *memory);
