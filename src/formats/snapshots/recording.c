#include "formats/snapshots/recording.h"

#include "formats/snapshots/snapshot.h"
#include "formats/spectrum_library.h"
#include "spectrum/input_log.h"
#include <glib/gi18n.h>

/* A snapshot, and the frames that follow it. */
typedef struct {
    libspectrum_snap *start; /* until it is written */
    guint first_frame;
} Passage;

struct Recording {
    InputLog *inputs;
    GArray *passages;
};

static void passage_clear(gpointer passage)
{
    g_clear_pointer(&((Passage *)passage)->start, libspectrum_snap_free);
}

static void begin_passage(const Spectrum *spectrum, gpointer data)
{
    Recording *recording = data;
    GArray *passages = recording->passages;
    Passage passage = {snapshot_take(spectrum), recording->inputs->frames->len};
    if (passages->len &&
        g_array_index(passages, Passage, passages->len - 1).first_frame == passage.first_frame)
        g_array_set_size(passages, passages->len - 1);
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

static void add_start(libspectrum_rzx *rzx, Passage *passage)
{
    libspectrum_snap *snap = g_steal_pointer(&passage->start);
    uint32_t time = libspectrum_snap_tstates(snap);
    /* The input block has the time. Fuse would take a later snapshot's off the length that it
     * allows the next frame, and stop with a warning if the frame before was short. */
    if (passage->first_frame > 0)
        libspectrum_snap_set_tstates(snap, 0);
    libspectrum_rzx_add_snap(rzx, snap, FALSE);
    libspectrum_rzx_start_input(rzx, time);
}

static libspectrum_rzx *assemble(Recording *recording, const Spectrum *now)
{
    const InputLog *log = recording->inputs;
    libspectrum_rzx *rzx = libspectrum_rzx_alloc();
    size_t read = 0;
    guint next = 0;
    for (guint i = 0; i <= log->frames->len; i++) {
        InputFrame frame = i < log->frames->len ? g_array_index(log->frames, InputFrame, i)
                                                : input_log_frame_so_far(log, now);
        if (i > 0 && !frame.fetches)
            break;
        if (next < recording->passages->len &&
            g_array_index(recording->passages, Passage, next).first_frame == i)
            add_start(rzx, &g_array_index(recording->passages, Passage, next++));
        libspectrum_rzx_store_frame(rzx, frame.fetches, frame.reads,
                                    frame.reads ? log->reads->data + read : NULL);
        read += frame.reads;
    }
    libspectrum_rzx_stop_input(rzx);
    return rzx;
}

GBytes *recording_write(Recording *recording, const Spectrum *now, GError **error)
{
    if (!recording->passages->len)
        begin_passage(now, recording);
    g_autoptr(libspectrum_rzx) rzx = assemble(recording, now);
    libspectrum_creator *creator = libspectrum_creator_alloc();
    libspectrum_creator_set_program(creator, "Formicary");
    /* The library leaves the version unset, and would write whatever was in memory. */
    libspectrum_creator_set_major(creator, 0);
    libspectrum_creator_set_minor(creator, 0);
    libspectrum_byte *buffer = NULL;
    size_t length = 0;
    libspectrum_error failure = libspectrum_rzx_write(
        &buffer, &length, rzx, LIBSPECTRUM_ID_SNAPSHOT_SZX, creator, TRUE, NULL);
    libspectrum_creator_free(creator);
    if (failure) {
        libspectrum_free(buffer);
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("the recording could not be put together"));
        return NULL;
    }
    return library_take_bytes(buffer, length);
}
