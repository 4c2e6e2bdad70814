#include "playtest/timeline.h"

#include "formats/snapshots/recording.h"

enum {
    OFFSET_KEYBOARD = 0, /* in the ROM, so no poke has it */
    PIECE_SIZE = 4096,
    PIECE_COUNT = (sizeof(Spectrum) + PIECE_SIZE - 1) / PIECE_SIZE
};

typedef struct {
    uint64_t time;
    uint64_t offset : 24; /* into the Spectrum */
    uint64_t value : KEY_COUNT;
} Change;

/* Never changed once made, so that timelines share them. A piece of the machine that is as it was
 * in the copy before is shared with that. */
typedef struct {
    uint8_t *pieces[PIECE_COUNT];
    uint64_t time, frames;
    guint changes_done;
} Copy;

struct Timeline {
    Copy *start;
    GPtrArray *copies; /* oldest first; never empty */
    GArray *changes;
    uint64_t end;
    uint32_t frame_tstates;
};

static size_t piece_size(size_t piece)
{
    return MIN(PIECE_SIZE, sizeof(Spectrum) - piece * PIECE_SIZE);
}

/* `last` may be NULL. */
static Copy *copy_new(const Spectrum *spectrum, guint changes_done, const Copy *last)
{
    Copy *copy = g_atomic_rc_box_new(Copy);
    *copy = (Copy){
        .time = spectrum_time(spectrum), .frames = spectrum->frames, .changes_done = changes_done};
    for (size_t i = 0; i < PIECE_COUNT; i++) {
        uint8_t *bytes = (uint8_t *)spectrum + i * PIECE_SIZE;
        copy->pieces[i] = last && memcmp(last->pieces[i], bytes, piece_size(i)) == 0
                              ? g_atomic_rc_box_acquire(last->pieces[i])
                              : g_atomic_rc_box_dup(piece_size(i), bytes);
    }
    return copy;
}

static void copy_clear(gpointer data)
{
    Copy *copy = data;
    for (size_t i = 0; i < PIECE_COUNT; i++)
        g_atomic_rc_box_release(copy->pieces[i]);
}

static void copy_release(gpointer copy)
{
    g_atomic_rc_box_release_full(copy, copy_clear);
}

static void copy_restore(const Copy *copy, Spectrum *spectrum)
{
    for (size_t i = 0; i < PIECE_COUNT; i++)
        memcpy((uint8_t *)spectrum + i * PIECE_SIZE, copy->pieces[i], piece_size(i));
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
    *timeline = (Timeline){copy_new(start, 0, NULL), g_ptr_array_new_with_free_func(copy_release),
                           g_array_new(FALSE, FALSE, sizeof(Change)), spectrum_time(start),
                           spectrum_frame_tstates(start)};
    g_ptr_array_add(timeline->copies, copy_share(timeline->start, NULL));
    return timeline;
}

Timeline *timeline_copy(const Timeline *timeline)
{
    Timeline *copy = g_new(Timeline, 1);
    *copy = (Timeline){copy_share(timeline->start, NULL),
                       g_ptr_array_copy(timeline->copies, copy_share, NULL),
                       g_array_copy(timeline->changes), timeline->end, timeline->frame_tstates};
    return copy;
}

void timeline_free(Timeline *timeline)
{
    copy_release(timeline->start);
    g_ptr_array_unref(timeline->copies);
    g_array_unref(timeline->changes);
    g_free(timeline);
}

static void note(Timeline *timeline, const Spectrum *spectrum, size_t offset, uint64_t value)
{
    const Change change = {spectrum_time(spectrum), offset, value};
    g_array_append_val(timeline->changes, change);
}

void timeline_hold(Timeline *timeline, Spectrum *spectrum, KeySet keys)
{
    if (keys != spectrum->keys)
        note(timeline, spectrum, OFFSET_KEYBOARD, keys);
    spectrum->keys = keys;
}

void timeline_note_pokes(Timeline *timeline, const Spectrum *spectrum, const Spectrum *before)
{
    const uint8_t *now = (const uint8_t *)spectrum, *then = (const uint8_t *)before;
    for (size_t piece = RAM_START; piece < sizeof *spectrum; piece += PIECE_SIZE) {
        const size_t size = piece_size(piece / PIECE_SIZE);
        if (memcmp(now + piece, then + piece, size) == 0)
            continue;
        for (size_t offset = piece; offset < piece + size; offset++)
            if (now[offset] != then[offset])
                note(timeline, spectrum, offset, now[offset]);
    }
}

void timeline_note_run(Timeline *timeline, const Spectrum *spectrum)
{
    timeline->end = spectrum_time(spectrum);
    const Copy *latest = copy_at(timeline, timeline->copies->len - 1);
    if (spectrum->frames < latest->frames + TIMELINE_COPY_FRAMES)
        return;
    g_ptr_array_add(timeline->copies, copy_new(spectrum, timeline->changes->len, latest));
    if (timeline->copies->len > TIMELINE_COPIES)
        g_ptr_array_remove_index(timeline->copies, 0);
}

uint64_t timeline_first_frame(const Timeline *timeline)
{
    return copy_at(timeline, 0)->frames;
}

uint64_t timeline_last_frame(const Timeline *timeline)
{
    return timeline->end / timeline->frame_tstates;
}

/* Runs to `end`, making the changes from the `*next`th on as their times come. */
static void replay(const Timeline *timeline, Spectrum *spectrum, guint *next, uint64_t end,
                   Display *display, Recording *recording)
{
    const Peripherals plugged = {.display = display,
                                 .inputs = recording ? recording_inputs(recording) : NULL};
    for (;;) {
        const uint64_t now = spectrum_time(spectrum);
        bool poked = false;
        for (; *next < timeline->changes->len && change_at(timeline, *next)->time <= now; ++*next) {
            const Change *change = change_at(timeline, *next);
            if (change->offset == OFFSET_KEYBOARD) {
                spectrum->keys = change->value;
            } else {
                ((uint8_t *)spectrum)[change->offset] = change->value;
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
    while (count > 1 && copy_at(timeline, count - 1)->time > time)
        count--;
    return count;
}

void timeline_seek(const Timeline *timeline, uint64_t frame, Spectrum *spectrum)
{
    const uint64_t time =
        frame >= timeline_last_frame(timeline) ? timeline->end : frame * timeline->frame_tstates;
    const Copy *copy = copy_at(timeline, copies_until(timeline, time) - 1);
    guint next = copy->changes_done;
    copy_restore(copy, spectrum);
    replay(timeline, spectrum, &next, time, NULL, NULL);
}

static guint changes_until(const Timeline *timeline, uint64_t time)
{
    guint count = timeline->changes->len;
    while (count > 0 && change_at(timeline, count - 1)->time > time)
        count--;
    return count;
}

void timeline_replay_frame(const Timeline *timeline, Spectrum *spectrum, Display *display)
{
    const uint64_t now = spectrum_time(spectrum);
    guint next = changes_until(timeline, now);
    replay(timeline, spectrum, &next, now + spectrum_frame_left(spectrum), display, NULL);
}

void timeline_cut(Timeline *timeline, const Spectrum *spectrum)
{
    timeline->end = spectrum_time(spectrum);
    g_ptr_array_set_size(timeline->copies, copies_until(timeline, timeline->end));
    g_array_set_size(timeline->changes, changes_until(timeline, timeline->end));
}

GBytes *timeline_record(const Timeline *timeline, GCancellable *cancellable, GError **error)
{
    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    copy_restore(timeline->start, spectrum);
    g_autoptr(Recording) recording = recording_new(spectrum);
    const uint64_t end = timeline->end;
    guint next = 0;
    do {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        replay(timeline, spectrum, &next, MIN(end, spectrum_time(spectrum) + SPECTRUM_HZ), NULL,
               recording);
    } while (spectrum_time(spectrum) < end);
    return recording_write(recording, spectrum, error);
}
