#include "formats/snapshots/recording.h"

#include "formats/little_endian.h"
#include "formats/snapshots/rzx.h"
#include "formats/snapshots/snapshot.h"
#include "formats/spectrum_library.h"
#include "spectrum/input_log.h"
#include <glib/gi18n.h>
#include <zlib.h>

/* A snapshot, and the frames that follow it. */
typedef struct {
    GByteArray *start; /* as a block; NULL if it could not be made */
    uint32_t frame_time;
    guint first_frame;
} Passage;

struct Recording {
    InputLog *inputs;
    GArray *passages;
};

static void passage_clear(gpointer passage)
{
    g_clear_pointer(&((Passage *)passage)->start, g_byte_array_unref);
}

/* A cheat makes hundreds of these, and libspectrum packs only at zlib's slowest level. */
static GByteArray *snapshot_block(libspectrum_snap *snap)
{
    libspectrum_byte *szx = NULL;
    size_t length = 0;
    int lost;
    const libspectrum_error failure =
        libspectrum_snap_write(&szx, &length, &lost, snap, LIBSPECTRUM_ID_SNAPSHOT_SZX, NULL,
                               LIBSPECTRUM_FLAG_SNAPSHOT_NO_COMPRESSION);
    uLongf size = compressBound(length);
    g_autofree uint8_t *packed = g_malloc(size);
    const bool failed = failure || compress2(packed, &size, szx, length, Z_BEST_SPEED) != Z_OK;
    libspectrum_free(szx);
    if (failed)
        return NULL;
    GByteArray *block = g_byte_array_new();
    little_endian_append(block, 1, RZX_SNAPSHOT);
    little_endian_append(block, 4, RZX_SNAPSHOT_HEADER + size);
    little_endian_append(block, 4, RZX_PACKED);
    g_byte_array_append(block, (const uint8_t *)"SZX", sizeof "SZX");
    little_endian_append(block, 4, length);
    return g_byte_array_append(block, packed, size);
}

static void begin_passage(const Spectrum *spectrum, gpointer data)
{
    Recording *recording = data;
    GArray *passages = recording->passages;
    const guint frame = recording->inputs->frames->len;
    if (passages->len && g_array_index(passages, Passage, passages->len - 1).first_frame == frame)
        g_array_set_size(passages, passages->len - 1);
    g_autoptr(libspectrum_snap) snap = snapshot_take(spectrum);
    /* The input block has the time. Fuse would take a later snapshot's off the length that it
     * allows the next frame, and stop with a warning if the frame before was short. */
    if (frame > 0)
        libspectrum_snap_set_tstates(snap, 0);
    const Passage passage = {snapshot_block(snap), spectrum->frame_time, frame};
    g_array_append_val(passages, passage);
}

Recording *recording_new(const Spectrum *start)
{
    Recording *recording = g_new0(Recording, 1);
    recording->inputs = input_log_new(begin_passage, recording);
    recording->passages = g_array_new(FALSE, FALSE, sizeof(Passage));
    g_array_set_clear_func(recording->passages, passage_clear);
    recording_splice(recording, start);
    return recording;
}

void recording_free(Recording *recording)
{
    input_log_free(recording->inputs);
    g_array_unref(recording->passages);
    g_free(recording);
}

InputLog *recording_inputs(Recording *recording)
{
    return recording->inputs;
}

void recording_splice(Recording *recording, const Spectrum *spectrum)
{
    input_log_begin(recording->inputs, spectrum);
}

/* Has the library write a whole file, and keeps its header only at the start of `file`. */
static bool append_blocks(GByteArray *file, libspectrum_rzx *rzx, libspectrum_creator *creator)
{
    libspectrum_byte *buffer = NULL;
    size_t length = 0;
    const bool failed = libspectrum_rzx_write(&buffer, &length, rzx, LIBSPECTRUM_ID_SNAPSHOT_SZX,
                                              creator, TRUE, NULL);
    const size_t skipped = file->len ? RZX_HEADER : 0;
    if (!failed)
        g_byte_array_append(file, buffer + skipped, length - skipped);
    libspectrum_free(buffer);
    return !failed;
}

static bool append_creator(GByteArray *file)
{
    g_autoptr(libspectrum_rzx) empty = libspectrum_rzx_alloc();
    libspectrum_creator *creator = libspectrum_creator_alloc();
    libspectrum_creator_set_program(creator, "Formicary");
    /* The library leaves the version unset, and would write whatever was in memory. */
    libspectrum_creator_set_major(creator, 0);
    libspectrum_creator_set_minor(creator, 0);
    const bool written = append_blocks(file, empty, creator);
    libspectrum_creator_free(creator);
    return written;
}

/* Moves `*read` on past those of the frames. */
static bool append_passage(GByteArray *file, const Passage *passage, const InputLog *log,
                           guint end_frame, size_t *read)
{
    if (!passage->start)
        return false;
    g_byte_array_append(file, passage->start->data, passage->start->len);
    g_autoptr(libspectrum_rzx) rzx = libspectrum_rzx_alloc();
    libspectrum_rzx_start_input(rzx, passage->frame_time);
    const InputFrame *frames = &g_array_index(log->frames, InputFrame, 0);
    for (guint i = passage->first_frame; i < end_frame; i++) {
        libspectrum_rzx_store_frame(rzx, frames[i].fetches, frames[i].reads,
                                    frames[i].reads ? log->reads->data + *read : NULL);
        *read += frames[i].reads;
    }
    libspectrum_rzx_stop_input(rzx);
    return append_blocks(file, rzx, NULL);
}

GBytes *recording_write(Recording *recording, const Spectrum *now, GError **error)
{
    if (!recording->passages->len)
        begin_passage(now, recording);
    const GArray *passages = recording->passages;
    GArray *frames = recording->inputs->frames;
    const InputFrame last = input_log_frame_so_far(recording->inputs, now);
    if (last.fetches || !frames->len)
        g_array_append_val(frames, last);

    g_autoptr(GByteArray) file = g_byte_array_new();
    size_t read = 0;
    bool written = append_creator(file);
    for (guint i = 0; written && i < passages->len; i++) {
        const Passage *passage = &g_array_index(passages, Passage, i);
        const guint end = i + 1 < passages->len ? passage[1].first_frame : frames->len;
        if (passage->first_frame < end)
            written = append_passage(file, passage, recording->inputs, end, &read);
    }
    if (!written) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("the recording could not be put together"));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&file));
}
