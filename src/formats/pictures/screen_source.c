#include "formats/pictures/screen_source.h"

#include "formats/pictures/picture_file.h"
#include "formats/text_file.h"
#include "game/look/backdrop.h"
#include <glib/gi18n.h>

/* The overview is made as the file is read, and the closer views as crops need them. */
enum { DETAIL = 4, MAX_PIXELS_HELD = 26000000, MAX_CLOSER_VIEWS = 10 };

struct ScreenSource {
    PictureFile file;
    int factor; /* the overview's */
    Picture *overview;
    ScreenFit plain_fit;
    Picture *closer[MAX_CLOSER_VIEWS]; /* reduced by 1, 2, 4 and so on */
};

/* A screen that was scaled up by a whole number reduces exactly. Anything else keeps some pixels
 * for each of the screen's, for the smooth scaling that follows. */
static int reduction(const PictureFile *file)
{
    const int width = file->width, height = file->height;
    const int scale = MAX(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    if (file->lossy && scale >= DETAIL)
        return 1 << g_bit_storage(scale / DETAIL);
    if (width == scale * SCREEN_WIDTH && height == scale * SCREEN_HEIGHT)
        return scale;
    return scale / DETAIL + 1;
}

static ScreenFit find_plain_fit(const ScreenSource *source)
{
    const Area crop = screen_find_crop(source->overview);
    const int factor = source->factor;
    return (ScreenFit){area_intersect((Area){crop.x * factor, crop.y * factor, crop.width * factor,
                                             crop.height * factor},
                                      screen_source_area(source)),
                       .on_white = screen_needs_white(source->overview)};
}

ScreenSource *screen_source_read(GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return NULL;
    Picture *overview = picture_file_read(&file, reduction(&file), error);
    if (!overview)
        return NULL;
    g_bytes_ref(bytes);
    ScreenSource *source = g_new(ScreenSource, 1);
    *source = (ScreenSource){file, reduction(&file), overview};
    source->plain_fit = find_plain_fit(source);
    return source;
}

void screen_source_free(ScreenSource *source)
{
    for (int i = 0; i < MAX_CLOSER_VIEWS; i++)
        g_clear_pointer(&source->closer[i], picture_free);
    picture_free(source->overview);
    g_bytes_unref(source->file.bytes);
    g_free(source);
}

Area screen_source_area(const ScreenSource *source)
{
    return (Area){0, 0, source->file.width, source->file.height};
}

ScreenFit screen_source_plain_fit(const ScreenSource *source)
{
    return source->plain_fit;
}

const Picture *screen_source_overview(const ScreenSource *source)
{
    return source->overview;
}

/* The overview's factor, unless that would leave the crop too few pixels. */
static int factor_for(const ScreenSource *source, Area crop)
{
    if (memcmp(&crop, &source->plain_fit.crop, sizeof crop) == 0)
        return source->factor;
    const int scale = MAX(crop.width / SCREEN_WIDTH, crop.height / SCREEN_HEIGHT);
    int factor = picture_file_factor_within(&source->file, MAX_PIXELS_HELD);
    while (factor * DETAIL <= scale)
        factor *= 2;
    return scale >= 2 * source->factor ? source->factor : MIN(factor, source->factor);
}

static const Picture *picture_at(ScreenSource *source, int factor, GError **error)
{
    if (factor == source->factor)
        return source->overview;
    Picture **closer = &source->closer[g_bit_storage(factor) - 1];
    if (!*closer)
        *closer = picture_file_read(&source->file, factor, error);
    return *closer;
}

gboolean screen_source_fit(ScreenSource *source, const ScreenFit *fit, uint8_t screen[SCREEN_SIZE],
                           GError **error)
{
    const Area crop = fit->crop, inside = area_intersect(crop, screen_source_area(source));
    if (area_is_empty(crop) || memcmp(&crop, &inside, sizeof crop) != 0)
        return text_refuse(error, _("the crop is not within the picture, which is %d×%d"),
                           source->file.width, source->file.height);
    const int factor = factor_for(source, crop);
    const Picture *picture = picture_at(source, factor, error);
    if (!picture)
        return FALSE;
    ScreenFit reduced = *fit;
    reduced.crop = (Area){crop.x / factor, crop.y / factor, (crop.width + factor - 1) / factor,
                          (crop.height + factor - 1) / factor};
    g_autoptr(Picture) framed = screen_frame_picture(picture, &reduced);
    screen_fit_cells(framed, screen_shown_area(reduced.crop), fit->dither, screen);
    return TRUE;
}

gboolean screen_source_give(ScreenSource *source, const ScreenFit *fit, Game *game, GameParts part,
                            GError **error)
{
    ScreenPicture screen = *game_picture(game, part);
    if (!screen_source_fit(source, fit, screen.bytes, error))
        return FALSE;
    game_set_picture(game, part, screen.bytes);
    return TRUE;
}
