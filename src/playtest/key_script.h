/* Plays a keys file: a line for each tick, and one for each time that the game waits for a key. */
#pragma once

#include "playtest/playtest.h"

/* Set `lines` and leave the rest zero. */
typedef struct {
    const GArray *lines; /* of KeySet; NULL for none */
    guint next;
    uint64_t tap_end;   /* while the answer to a wait is held down */
    bool is_setting_up; /* in the ticks before READY, which take no lines */
    bool has_begun;
} KeyScript;

/* As spectrum_run, with `stop` as the only stop, or with NULL none. It may return false before
 * `budget` is spent. */
bool key_script_run(KeyScript *script, Playtest *test, const Peripherals *plugged,
                    const uint16_t *stop, uint64_t budget);

/* To the end of this frame. */
void key_script_run_frame(KeyScript *script, Playtest *test, const Peripherals *plugged);

/* How long `lines` take: until the game asks for one more, and two seconds to see how it ended.
 * This plays them, so `test` and `tape`, which may be NULL, are used up. */
gboolean key_script_count_frames(const GArray *lines, Playtest *test, TapeDeck *tape,
                                 uint64_t *frames, GError **error);
