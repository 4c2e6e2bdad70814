/* Shared by the files that make a GameFile. */
#pragma once

#include "formats/audio/cassette.h"
#include "formats/game_file_machine.h"
#include "formats/game_tape/pokes.h"
#include "formats/open/chunk.h"

/* No packing gets the game under this many bytes. */
enum { SMALLEST_GAME = 2 << 10 };

/* More programs than a cassette's two sides hold. */
enum { MOST_LOADS = 40 };

struct GameFile {
    TapeLayout layout; /* with no tape for a new game on the open engine */
    GBytes *new_tape;  /* that one's, once it has been asked for */
    LoaderFinding loader;
    Game game;
    Locks locks;
    Chunks *carried; /* or NULL */
    SpectrumModel machine;
    char *description;
    bool is_tape;
};

/* What all the tries at opening one file share. */
typedef struct {
    OpenMode mode;
    Trial trial;
    bool wants_a_load; /* a tape was worth a trial */
} Opening;

/* From a TAP or a TZX that has the game's bytes as they are, with no regard to its loader. */
GameFile *game_file_from_blocks(GBytes *bytes, OpenMode mode, GError **error);

/* Fills `game` and `locks` from the layout. */
gboolean game_file_read_layout(GameFile *file, GError **error);

/* Likewise from the blocks of a game in format 2. */
gboolean game_file_read_packed(GameFile *file, GError **error);

char *game_file_describe_tape(const TapeLayout *layout);

/* On a new tape, from the memory of a game in format 2. `screen` may be NULL. */
GameFile *game_file_from_ram(const Ram *ram, const LoadingScreen *screen, GError **error);

/* For an engine that is_remade: a TAP of `game` alone, and whether that can take the place of the
 * file's own. */
GBytes *game_file_pack(const GameFile *file, const Game *game, GError **error);
gboolean game_file_can_remake(const GameFile *file, const Game *game, GError **error);

/* Says that the tape was got from something else, which is never written over. Takes
 * `description`, and passes NULL through. */
GameFile *game_file_derived(GameFile *file, char *description);

/* From a TAP or a TZX, as it loads. */
GameFile *game_file_from_tape(GBytes *bytes, Opening *opening, GError **error);

/* On a new tape. `screen` may be NULL. */
GameFile *game_file_from_memory(const Memory *memory, const EngineOps *engine, const char *name,
                                const LoadingScreen *screen, GError **error);

/* Takes `tape`. NULL with no error if it does not load the game. */
GameFile *game_file_by_loading(PulseSource *tape, Opening *opening, GError **error);

GameFile *game_file_from_cassette(Cassette *cassette, Opening *opening, GError **error);

/* From a PZX or a CSW. */
GameFile *game_file_from_pulses(GBytes *bytes, Opening *opening, GError **error);

GameFile *game_file_from_snapshot(GBytes *bytes, GError **error);

/* From any file but a zip. */
GameFile *game_file_from_plain(GBytes *bytes, Opening *opening, GError **error);

/* The first plain tape of the game, or else the first snapshot or recording, or else the first tape
 * that loads it. */
GameFile *game_file_from_zip(GBytes *bytes, Opening *opening, GError **error);

/* Sets an error that says what else `bytes` are. */
void game_file_fail_foreign(GBytes *bytes, GError **error);
