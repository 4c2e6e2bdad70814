#include "formats/snapshots/recording.h"

#include "formats/snapshots/snapshot.h"
#include "formats/spectrum_library.h"
#include "spectrum/input_log.h"
#include <glib/gi18n.h>

/* A snapshot, and the frames that follow it. */
typedef struct {
    libspectrum_snap *start; /* until it is written */
    guint first_frame;
} Stretch;

struct Recording {
    InputLog *inputs;
    GArray *stretches;
};

static void stretch_clear(gpointer stretch)
{
    g_clear_pointer(&((Stretch *)stretch)->start, libspectrum_snap_free);
}

static void begin_stretch(const Spectrum *spectrum, gpointer data)
{
    Recording *recording = data;
    GArray *stretches = recording->stretches;
    Stretch stretch = {snapshot_take(spectrum), recording->inputs->frames->len};
    if (stretches->len &&
        g_array_index(stretches, Stretch, stretches->len - 1).first_frame == stretch.first_frame)
        g_array_set_size(stretches, stretches->len - 1);
    g_array_append_val(stretches, stretch);
}

Recording *recording_new(const Spectrum *start)
{
    Recording *recording = g_new0(Recording, 1);
    recording->inputs = input_log_new(begin_stretch, recording);
    recording->stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    g_array_set_clear_func(recording->stretches, stretch_clear);
    recording_splice(recording, start);
    return recording;
}

void recording_free(Recording *recording)
{
    input_log_free(recording->inputs);
    g_array_unref(recording->stretches);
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

static void add_start(libspectrum_rzx *rzx, Stretch *stretch)
{
    libspectrum_snap *snap = g_steal_pointer(&stretch->start);
    uint32_t time = libspectrum_snap_tstates(snap);
    /* The input block has the time. Fuse would take a later snapshot's off the length that it
     * allows the next frame, and stop with a warning if the frame before was short. */
    if (stretch->first_frame > 0)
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
        if (next < recording->stretches->len &&
            g_array_index(recording->stretches, Stretch, next).first_frame == i)
            add_start(rzx, &g_array_index(recording->stretches, Stretch, next++));
        libspectrum_rzx_store_frame(rzx, frame.fetches, frame.reads,
                                    frame.reads ? log->reads->data + read : NULL);
        read += frame.reads;
    }
    libspectrum_rzx_stop_input(rzx);
    return rzx;
}

GBytes *recording_write(Recording *recording, const Spectrum *now, GError **error)
{
    if (!recording->stretches->len)
        begin_stretch(now, recording);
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
