#include "game/music.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

int music_count(const Music *music)
{
    int count = 0;
    while (count < TUNE_MAX_COUNT && music->sizes[count] > 0)
        count++;
    return count;
}

static size_t size_before(const Music *music, int tune)
{
    size_t size = 0;
    for (int earlier = 0; earlier < tune; earlier++)
        size += music->sizes[earlier];
    return size;
}

Module music_module(const Music *music, int tune)
{
    return (Module){music->bytes + size_before(music, tune), music->sizes[tune]};
}

/* Moves the later tunes, and returns where this one is. */
static uint8_t *resize(Music *music, int tune, size_t size)
{
    uint8_t *start = music->bytes + size_before(music, tune);
    const size_t later = size_before(music, TUNE_MAX_COUNT) - size_before(music, tune + 1);
    memmove(start + size, start + music->sizes[tune], later);
    if (size < music->sizes[tune])
        memset(start + size + later, 0, music->sizes[tune] - size);
    music->sizes[tune] = size;
    return start;
}

gboolean music_set(Music *music, int tune, Module module, GError **error)
{
    if (tune >= TUNE_MAX_COUNT) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("a game may have at most %d tunes"), TUNE_MAX_COUNT);
        return FALSE;
    }
    const size_t total = size_before(music, TUNE_MAX_COUNT) - music->sizes[tune] + module.size;
    if (total > MUSIC_MAX_SIZE) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the tunes would take %zu bytes, and a game’s may take %d in all"), total,
                    MUSIC_MAX_SIZE);
        return FALSE;
    }
    memcpy(resize(music, tune, module.size), module.bytes, module.size);
    return TRUE;
}

void music_remove(Music *music, int tune)
{
    resize(music, tune, 0);
    memmove(music->sizes + tune, music->sizes + tune + 1,
            (TUNE_MAX_COUNT - 1 - tune) * sizeof *music->sizes);
    music->sizes[TUNE_MAX_COUNT - 1] = 0;
}
