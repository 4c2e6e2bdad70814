/* A recording of a cassette, in any sound file that libsndfile reads. It is read as it is heard, so
 * its length costs no memory. */
#pragma once

#include "formats/audio/listener.h"

enum { LONGEST_RECORDING_MINUTES = 130 };

typedef struct Cassette Cassette;

/* From a stream that can seek. GAME_FILE_ERROR_NOT_THE_GAME means that it is no kind of sound file.
 * Once `cancellable` is cancelled, the sound ends. */
Cassette *cassette_new(GInputStream *stream, GCancellable *cancellable, GError **error);
void cassette_free(Cassette *cassette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cassette, cassette_free)

/* Listens for the ROM's blocks. Each call tries other filters and channels, until more is heard
 * than before. NULL when nothing more is. The cassette keeps the result. */
const Listener *cassette_listen_better(Cassette *cassette);

/* TONES_TURBO lets through the higher tones of fast loaders, and with them more hiss. */
typedef enum { TONES_TURBO, TONES_BEST_HEARD, TONES_COUNT } Tones;

/* Free one source before asking anything else of the cassette. NULL if the file has become
 * unreadable. */
PulseSource *cassette_pulses(Cassette *cassette, Tones tones);
