#include "playtest/timeline.h"

#include "formats/snapshots/recording.h"

enum { ADDRESS_KEYBOARD = 0 }; /* in the ROM, so no poke has it */

typedef struct {
    uint64_t time;
    uint64_t address : 16;
    uint64_t value : KEY_COUNT;
} Change;

/* Never changed once made, so that timelines share them. */
typedef struct {
    Spectrum spectrum;
    guint changes_done;
} Copy;

struct Timeline {
    Copy *start;
    GPtrArray *copies; /* oldest first; never empty */
    GArray *changes;
    uint64_t end;
};

static Copy *copy_new(const Spectrum *spectrum, guint changes_done)
{
    Copy *copy = g_atomic_rc_box_new(Copy);
    copy->spectrum = *spectrum;
    copy->changes_done = changes_done;
    return copy;
}

static gpointer copy_share(gconstpointer copy, gpointer unused)
{
    return g_atomic_rc_box_acquire((gpointer)copy);
}

static const Copy *copy_at(const Timeline *timeline, guint index)
{
    return g_ptr_array_index(timeline->copies, index);
}

static const Change *change_at(const Timeline *timeline, guint index)
{
    return &g_array_index(timeline->changes, Change, index);
}

Timeline *timeline_new(const Spectrum *start)
{
    Timeline *timeline = g_new(Timeline, 1);
    *timeline =
        (Timeline){copy_new(start, 0), g_ptr_array_new_with_free_func(g_atomic_rc_box_release),
                   g_array_new(FALSE, FALSE, sizeof(Change)), spectrum_time(start)};
    g_ptr_array_add(timeline->copies, copy_share(timeline->start, NULL));
    return timeline;
}

Timeline *timeline_copy(const Timeline *timeline)
{
    Timeline *copy = g_new(Timeline, 1);
    *copy = (Timeline){copy_share(timeline->start, NULL),
                       g_ptr_array_copy(timeline->copies, copy_share, NULL),
                       g_array_copy(timeline->changes), timeline->end};
    return copy;
}

void timeline_free(Timeline *timeline)
{
    g_atomic_rc_box_release(timeline->start);
    g_ptr_array_unref(timeline->copies);
    g_array_unref(timeline->changes);
    g_free(timeline);
}

static void note(Timeline *timeline, const Spectrum *spectrum, uint16_t address, uint64_t value)
{
    const Change change = {spectrum_time(spectrum), address, value};
    g_array_append_val(timeline->changes, change);
}

void timeline_hold(Timeline *timeline, Spectrum *spectrum, KeySet keys)
{
    if (keys != spectrum->keys)
        note(timeline, spectrum, ADDRESS_KEYBOARD, keys);
    spectrum->keys = keys;
}

void timeline_note_pokes(Timeline *timeline, const Spectrum *spectrum, const Spectrum *before)
{
    for (int address = RAM_START; address < MEMORY_SIZE; address++)
        if (spectrum->memory[address] != before->memory[address])
            note(timeline, spectrum, address, spectrum->memory[address]);
}

void timeline_note_run(Timeline *timeline, const Spectrum *spectrum)
{
    timeline->end = spectrum_time(spectrum);
    const Copy *latest = copy_at(timeline, timeline->copies->len - 1);
    if (spectrum->frames < latest->spectrum.frames + TIMELINE_COPY_FRAMES)
        return;
    if (timeline->copies->len == TIMELINE_COPIES)
        g_ptr_array_remove_index(timeline->copies, 0);
    g_ptr_array_add(timeline->copies, copy_new(spectrum, timeline->changes->len));
}

uint64_t timeline_first_frame(const Timeline *timeline)
{
    return copy_at(timeline, 0)->spectrum.frames;
}

uint64_t timeline_last_frame(const Timeline *timeline)
{
    return timeline->end / FRAME_TSTATES;
}

/* Runs to `end`, making the changes from the `*next`th on as their times come. */
static void replay(const Timeline *timeline, Spectrum *spectrum, guint *next, uint64_t end,
                   Recording *recording)
{
    const Peripherals plugged = {.inputs = recording ? recording_inputs(recording) : NULL};
    for (;;) {
        const uint64_t now = spectrum_time(spectrum);
        bool poked = false;
        for (; *next < timeline->changes->len && change_at(timeline, *next)->time <= now; ++*next) {
            const Change *change = change_at(timeline, *next);
            if (change->address == ADDRESS_KEYBOARD) {
                spectrum->keys = change->value;
            } else {
                spectrum->memory[change->address] = change->value;
                poked = true;
            }
        }
        if (poked && recording)
            recording_splice(recording, spectrum);
        if (now >= end)
            return;
        const uint64_t due =
            *next < timeline->changes->len ? change_at(timeline, *next)->time : end;
        spectrum_run(spectrum, &plugged, NO_STOPS, MIN(due, end) - now);
    }
}

/* How many of the copies are from `time` or before; the first always counts. */
static guint copies_until(const Timeline *timeline, uint64_t time)
{
    guint count = timeline->copies->len;
    while (count > 1 && spectrum_time(&copy_at(timeline, count - 1)->spectrum) > time)
        count--;
    return count;
}

void timeline_seek(const Timeline *timeline, uint64_t frame, Spectrum *spectrum)
{
    const uint64_t time =
        frame >= timeline_last_frame(timeline) ? timeline->end : frame * FRAME_TSTATES;
    const Copy *copy = copy_at(timeline, copies_until(timeline, time) - 1);
    guint next = copy->changes_done;
    *spectrum = copy->spectrum;
    replay(timeline, spectrum, &next, time, NULL);
}

void timeline_cut(Timeline *timeline, const Spectrum *spectrum)
{
    timeline->end = spectrum_time(spectrum);
    g_ptr_array_set_size(timeline->copies, copies_until(timeline, timeline->end));
    guint kept = timeline->changes->len;
    while (kept > 0 && change_at(timeline, kept - 1)->time > timeline->end)
        kept--;
    g_array_set_size(timeline->changes, kept);
}

GBytes *timeline_record(const Timeline *timeline, GCancellable *cancellable, GError **error)
{
    g_autoptr(Spectrum) spectrum = spectrum_copy(&timeline->start->spectrum);
    g_autoptr(Recording) recording = recording_new(spectrum);
    const uint64_t end = timeline->end;
    guint next = 0;
    do {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        replay(timeline, spectrum, &next, MIN(end, spectrum_time(spectrum) + SPECTRUM_HZ),
               recording);
    } while (spectrum_time(spectrum) < end);
    return recording_write(recording, spectrum, error);
}
