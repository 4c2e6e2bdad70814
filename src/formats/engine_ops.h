/* All that the file formats know of an engine: how to tell it in a Spectrum's memory, and how to
 * read and write the parts that it keeps in its own way. What engines keep alike is in
 * shared_parts.h. The loader, the tape's name and the loading screen belong to the tape. */
#pragma once

#include "game/game.h"
#include "spectrum/spectrum.h"

/* By address. What a tape does not load is zero, as is the ROM. */
typedef struct {
    uint8_t bytes[MEMORY_SIZE];
} Memory;

/* The parts that could not be understood, each with a translated, static reason. */
typedef struct {
    const char *all, *blocks, *messages, *levels;
} Locks;

/* Kinds of file, untranslated. */
typedef struct {
    const char *tape, *own_loader, *recording, *snapshot;
} EngineNames;

typedef struct {
    EngineKind kind;
    const EngineNames *names;
    bool has_basic;  /* its levels are in a BASIC program, and its title is its tape's name */
    bool is_remade;  /* an edited game gets a new tape, where otherwise its own is patched */
    bool has_chunks; /* and so no `write`; formats/open/open_engine.h has what it takes */
    bool needs_no_rom;

    /* Where it keeps what is not in shared_parts.h, if that is at one place, for POKEs to reach. */
    struct {
        uint16_t address, size;
    } settings;

    /* Where the program counter comes to, with no ant half moved, if no tick follows. */
    uint16_t rests[3];

    /* `memory` may hold anything at all. */
    gboolean (*recognise)(const Memory *memory);

    /* Flips the bits of `city` that ants, doors and their like keep flipped in `memory`. */
    void (*flip_figures)(const Memory *memory, City *city);

    /* Fills a zeroed `game`, but for its city and screen. `memory` may be from any instant of play.
     * Fails on a format version that it does not know. */
    gboolean (*read)(const Memory *memory, Game *game, Locks *locks, GError **error);

    /* Patches in those of `parts` that `read` fills, and whatever it derives from any of `parts`.
     * The city is written already, and the objects must stay where they are. It runs after every
     * edit, so it is quick. */
    gboolean (*write)(Memory *memory, const Game *game, GameParts parts, GError **error);

    /* What the program counter reaches once before each tick. No ant is then half moved. */
    uint16_t (*tick_address)(const Memory *memory);
} EngineOps;
