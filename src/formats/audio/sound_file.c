#include "formats/audio/sound_file.h"

#include "formats/errors.h"
#include "formats/late_library.h"
#include <glib/gi18n.h>
#include <sndfile.h>

#define FUNCTIONS(X)                                                                               \
    X(sf_open_virtual) X(sf_close) X(sf_error) X(sf_readf_float) X(sf_write_raw) X(sf_write_short)
LATE_LIBRARY(libsndfile, LIBSNDFILE_SONAME, FUNCTIONS)

struct SoundFile {
    SNDFILE *handle;
    GSeekable *stream;
    goffset start; /* what libsndfile takes for the start of the file */
};

static sf_count_t io_tell(void *data)
{
    const SoundFile *file = data;
    return g_seekable_tell(file->stream) - file->start;
}

static sf_count_t io_seek(sf_count_t offset, int whence, void *data)
{
    const SoundFile *file = data;
    const GSeekType type = whence == SEEK_SET   ? G_SEEK_SET
                           : whence == SEEK_CUR ? G_SEEK_CUR
                                                : G_SEEK_END;
    /* Unlike a file, a stream in memory refuses to go past its end. */
    if (!g_seekable_seek(file->stream, offset + (whence == SEEK_SET ? file->start : 0), type, NULL,
                         NULL))
        g_seekable_seek(file->stream, 0, G_SEEK_END, NULL, NULL);
    return io_tell(data);
}

static sf_count_t io_length(void *data)
{
    const sf_count_t here = io_tell(data), length = io_seek(0, SEEK_END, data);
    io_seek(here, SEEK_SET, data);
    return length;
}

static sf_count_t io_read(void *buffer, sf_count_t size, void *data)
{
    size_t count = 0;
    g_input_stream_read_all(G_INPUT_STREAM(((SoundFile *)data)->stream), buffer, size, &count, NULL,
                            NULL);
    return count;
}

static sf_count_t io_write(const void *buffer, sf_count_t size, void *data)
{
    size_t count = 0;
    g_output_stream_write_all(G_OUTPUT_STREAM(((SoundFile *)data)->stream), buffer, size, &count,
                              NULL, NULL);
    return count;
}

/* Returns libsndfile's error, which it keeps in a global. */
static int open_handle(SoundFile *file, int mode, SF_INFO *info)
{
    static GMutex mutex;
    static SF_VIRTUAL_IO io = {io_length, io_seek, io_read, io_write, io_tell};
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    io_seek(0, SEEK_SET, file);
    file->handle = libsndfile.sf_open_virtual(&io, mode, info, file);
    return file->handle ? SF_ERR_NO_ERROR : libsndfile.sf_error(NULL);
}

void sound_file_close(SoundFile *file)
{
    if (file->handle)
        libsndfile.sf_close(file->handle);
    g_object_unref(file->stream);
    g_free(file);
}

static SoundFile *sound_file_new(GSeekable *stream)
{
    SoundFile *file = g_new0(SoundFile, 1);
    file->stream = g_object_ref(stream);
    return file;
}

/* A recorder that was stopped leaves the length in the header at zero, with the sound after it. */
static int reopen_past_header(SoundFile *file, SF_INFO *info)
{
    file->start = g_seekable_tell(file->stream);
    libsndfile.sf_close(file->handle);
    info->format = SF_FORMAT_RAW | SF_ENDIAN_LITTLE | (info->format & SF_FORMAT_SUBMASK);
    return open_handle(file, SFM_READ, info);
}

SoundFile *sound_file_open(GInputStream *stream, SoundShape *shape, GError **error)
{
    if (!libsndfile_load(error))
        return NULL;
    g_autoptr(SoundFile) file = sound_file_new(G_SEEKABLE(stream));
    SF_INFO info = {0};
    int failure = open_handle(file, SFM_READ, &info);
    if (!failure && info.frames == 0)
        failure = reopen_past_header(file, &info);
    if (failure == SF_ERR_UNRECOGNISED_FORMAT)
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                            _("it is not a sound file"));
    else if (failure)
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                            _("the sound file ends before its sound begins, or is damaged, or is "
                              "packed in a way that cannot be read"));
    *shape =
        (SoundShape){info.samplerate, info.channels, info.frames == SF_COUNT_MAX ? 0 : info.frames};
    return failure ? NULL : g_steal_pointer(&file);
}

size_t sound_file_read(SoundFile *file, float *levels, size_t count)
{
    const sf_count_t read = libsndfile.sf_readf_float(file->handle, levels, count);
    return MAX(read, 0);
}

SoundFile *sound_file_create_wav(GMemoryOutputStream *stream, int rate, SampleKind kind,
                                 GError **error)
{
    if (!libsndfile_load(error))
        return NULL;
    g_autoptr(SoundFile) file = sound_file_new(G_SEEKABLE(stream));
    SF_INFO info = {.samplerate = rate,
                    .channels = 1,
                    .format = SF_FORMAT_WAV |
                              (kind == SAMPLES_UNSIGNED_8 ? SF_FORMAT_PCM_U8 : SF_FORMAT_PCM_16)};
    if (open_handle(file, SFM_WRITE, &info) == SF_ERR_NO_ERROR)
        return g_steal_pointer(&file);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("the sound could not be written"));
    return NULL;
}

void sound_file_write_16(SoundFile *file, const int16_t *samples, size_t count)
{
    libsndfile.sf_write_short(file->handle, samples, count);
}

void sound_file_write(SoundFile *file, const uint8_t *samples, size_t count)
{
    libsndfile.sf_write_raw(file->handle, samples, count);
}
