/* All that play-testing knows of an engine. For this folder only. */
#pragma once

#include "formats/engine_ops.h"
#include "playtest/playtest.h"

typedef struct {
    /* Whether the memory holds this engine, in any version. */
    gboolean (*recognise)(const Memory *memory);

    /* The program counter passes these. */
    uint16_t title;   /* waiting for B or G */
    uint16_t any_key; /* waiting after the story, and after READY */
    uint16_t enter; /* going into the loop; with two ticks left, an attempt has just been set up */
    uint16_t tick;
    uint16_t turn;         /* waiting for the key that starts a tick; `tick`, if it never does */
    uint16_t give_up, end; /* coming out of the loop, by key 1 and otherwise */

    /* Subroutines. */
    uint16_t say; /* A is the message's number */
    uint16_t draw;

    /* The bytes of its messages. */
    GBytes *(*messages)(const Spectrum *spectrum);

    /* Optional: the rescue in hand. */
    int (*rescue)(const Spectrum *spectrum);

    /* Optional: switches on with the game in memory, about to start, so that it needs no tape. */
    gboolean (*lay)(const GameFile *file, const Game *game, const Rom *rom, Spectrum *spectrum,
                    GError **error);

    /* As playtest_edit(), with those of `live_parts`. */
    GameParts live_parts;
    gboolean (*edit)(Playtest *test, const Game *game, GameParts parts, GError **error);

    /* Optional: whether that works at the title too. Without this it does. */
    bool (*can_edit)(const Spectrum *spectrum, const Game *game, GameParts parts);

    /* From that, or from LOAD "" with the tape plugged in. False if `budget` runs out. */
    bool (*reach_title)(Playtest *test, const Peripherals *plugged, uint64_t budget);

    /* From the title to the wait after that rescue's story, leaving the ants where they are. */
    gboolean (*reach_story)(Playtest *test, const Start *start, GError **error);

    /* From the first tick to the screen that message 17 plays over. */
    gboolean (*reach_medal)(Playtest *test, GError **error);

    /* Optional: tells the engine that its memory was changed behind its back. */
    void (*invalidate)(Playtest *test);

    /* Optional: see playtest_choose_keys(). */
    void (*choose_keys)(Playtest *test, KeyScheme scheme);
} PlayEngine;

extern const PlayEngine original_play_engine, open_play_engine;

static inline const PlayEngine *play_engine(EngineKind kind)
{
    static const PlayEngine *const engines[] = {
        [ENGINE_ORIGINAL] = &original_play_engine, [ENGINE_OPEN] = &open_play_engine};
    return engines[kind];
}

enum { TAP_FRAMES = 3 };

/* Any key that does nothing in play. */
#define KEYS_ANY KEY_BIT(KEY_Z)

/* Taps `keys`, if any, and runs until `address`. */
gboolean playtest_reach(Playtest *test, KeySet keys, uint16_t address, GError **error);

/* Runs a subroutine, and leaves the registers as they were. False if it does not return. */
gboolean playtest_call(Playtest *test, uint16_t address);

/* From READY to the first tick, or with `at_turn` to the wait before it if there is one. */
gboolean playtest_leave_ready(Playtest *test, bool at_turn, GError **error);

bool open_play_can_edit(const Spectrum *spectrum, const Game *game, GameParts parts);
gboolean open_play_edit(Playtest *test, const Game *game, GameParts parts, GError **error);

/* Answers the title's question. */
gboolean playtest_choose_person(Playtest *test, const Start *start, GError **error);

/* At `enter`: has the player appear at `cell`, in the middle of the view. */
void playtest_place_player(Playtest *test, Cell cell);

/* Sets the error of a game that did not get where it should. Returns FALSE. */
gboolean playtest_fail_stuck(GError **error);
