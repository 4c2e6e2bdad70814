#include "music/fuzz.h"

#include "engine/music/index.h"
#include "formats/music/jukebox.h"
#include "formats/music/pt3.h"

/* A tape's tunes are not timed as an import is, but even their longest frame leaves time to play.
 */
enum { MOST_FRAMES = 300, LONGEST_FRAME = 40000 };

void fuzz_music(GBytes *input)
{
    const Module module = module_of_bytes(input);
    g_autoptr(GError) error = NULL;
    Pt3Length length;
    if (!pt3_check(module, &length, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    g_autofree char *title = pt3_title(module);
    g_assert_true(g_utf8_validate(title, -1, NULL));
    g_autoptr(Spectrum) jukebox = jukebox_new(module);
    g_autoptr(Spectrum) before = spectrum_copy(jukebox);
    for (int frame = 0; frame < MIN(3 * length.frames, MOST_FRAMES); frame++) {
        g_assert_cmpuint(jukebox_play_frame(jukebox, NULL), <, LONGEST_FRAME);
        g_assert_cmpuint(jukebox->cpu.sp, ==, before->cpu.sp);
    }
    g_assert_cmpuint(jukebox->paging, ==, before->paging);
    g_assert_cmpmem(jukebox->memory, MUSIC_PLAY, before->memory, MUSIC_PLAY);
    g_assert_cmpmem(jukebox->memory + MUSIC_PLAYER_END, MEMORY_SIZE - MUSIC_PLAYER_END,
                    before->memory + MUSIC_PLAYER_END, MEMORY_SIZE - MUSIC_PLAYER_END);
}
