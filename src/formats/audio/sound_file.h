/* Sound files, through libsndfile. Private to this folder. */
#pragma once

#include <gio/gio.h>
#include <stdint.h>

typedef struct SoundFile SoundFile;

typedef struct {
    int rate, channels;
    int64_t frames; /* 0 when the file does not say */
} SoundShape;

/* From the start of a stream that can seek. GAME_FILE_ERROR_NOT_THE_GAME means that it is no kind
 * of sound file. */
SoundFile *sound_file_open(GInputStream *stream, SoundShape *shape, GError **error);
void sound_file_close(SoundFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SoundFile, sound_file_close)

/* Up to `count` frames, each with a level for every channel. Returns how many. */
size_t sound_file_read(SoundFile *file, float *levels, size_t count);

typedef enum { SAMPLES_UNSIGNED_8, SAMPLES_SIGNED_16 } SampleKind;

/* Starts a mono WAV in memory, where no write fails. Closing ends it. */
SoundFile *sound_file_create_wav(GMemoryOutputStream *stream, int rate, SampleKind kind,
                                 GError **error);
void sound_file_write(SoundFile *file, const uint8_t *samples, size_t count);
void sound_file_write_16(SoundFile *file, const int16_t *samples, size_t count);
