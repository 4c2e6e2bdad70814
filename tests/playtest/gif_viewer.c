#include "playtest/gif_viewer.h"

#include "support/pictures.h"
#include <gif_lib.h>

/* A 48K's frame is a little under the shortest delay, which ten busy seconds make 16 ms. */
static const double LEEWAY_SECONDS = 0.02;

struct GifViewer {
    GifFileType *gif;
    Picture *screen;
    int drawn;
    double expected_seconds;
};

typedef struct {
    const uint8_t *next;
    size_t left;
} Source;

static int on_read(GifFileType *gif, GifByteType *data, int size)
{
    Source *source = gif->UserData;
    g_assert_cmpuint(size, <=, source->left);
    memcpy(data, source->next, size);
    *source = (Source){source->next + size, source->left - size};
    return size;
}

static GraphicsControlBlock control_of(const GifViewer *viewer, int frame)
{
    GraphicsControlBlock control;
    g_assert_true(DGifSavedExtensionToGCB(viewer->gif, frame, &control));
    g_assert_cmpint(control.DelayTime, >=, 2);
    g_assert_cmpint(control.DisposalMode, ==, DISPOSE_DO_NOT);
    return control;
}

static double seconds_before(const GifViewer *viewer, int frame)
{
    int hundredths = 0;
    for (int i = 0; i < frame; i++)
        hundredths += control_of(viewer, i).DelayTime;
    return hundredths / 100.0;
}

Area gif_viewer_area(const GifViewer *viewer, int frame)
{
    const GifImageDesc *place = &viewer->gif->SavedImages[frame].ImageDesc;
    return (Area){place->Left, place->Top, place->Width, place->Height};
}

static void draw_next(GifViewer *viewer)
{
    g_assert_cmpint(viewer->drawn, <, viewer->gif->ImageCount);
    const int frame = viewer->drawn++, clear = control_of(viewer, frame).TransparentColor;
    const Area area = gif_viewer_area(viewer, frame);
    const GifByteType *index = viewer->gif->SavedImages[frame].RasterBits;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++, index++) {
            const GifColorType colour = viewer->gif->SColorMap->Colors[*index];
            if (*index != clear)
                picture_row(viewer->screen, area.y + y)[area.x + x] =
                    COLOUR_INK | colour.Red << 16 | colour.Green << 8 | colour.Blue;
        }
}

GifViewer *gif_viewer_new(GBytes *bytes)
{
    Source source = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    g_assert_cmpmem(source.next, 6, "GIF89a", 6);
    GifFileType *gif = DGifOpen(&source, on_read, NULL);
    g_assert_true(gif && DGifSlurp(gif));
    g_assert_cmpuint(source.left, ==, 0);
    const ExtensionBlock *looping = gif->SavedImages[0].ExtensionBlocks;
    g_assert_cmpmem(looping[0].Bytes, looping[0].ByteCount, "NETSCAPE2.0", 11);
    g_assert_cmpmem(looping[1].Bytes, looping[1].ByteCount, "\1\0\0", 3);

    GifViewer *viewer = g_new(GifViewer, 1);
    *viewer = (GifViewer){gif, picture_new(gif->SWidth, gif->SHeight)};
    draw_next(viewer);
    return viewer;
}

void gif_viewer_free(GifViewer *viewer)
{
    DGifCloseFile(viewer->gif, NULL);
    picture_free(viewer->screen);
    g_free(viewer);
}

int gif_viewer_count_frames(const GifViewer *viewer)
{
    return viewer->gif->ImageCount;
}

double gif_viewer_seconds(const GifViewer *viewer)
{
    return seconds_before(viewer, viewer->gif->ImageCount);
}

void gif_viewer_expect(GifViewer *viewer, const Picture *picture, double seconds)
{
    const Picture *screen = viewer->screen;
    g_assert_true(screen->width == picture->width && screen->height == picture->height);
    const size_t size = sizeof(Colour) * screen->width * screen->height;
    if (memcmp(screen->pixels, picture->pixels, size) != 0) {
        g_assert_cmpfloat_with_epsilon(seconds_before(viewer, viewer->drawn),
                                       viewer->expected_seconds, LEEWAY_SECONDS);
        draw_next(viewer);
        assert_same_picture(screen, picture);
    }
    viewer->expected_seconds += seconds;
}

void gif_viewer_expect_end(const GifViewer *viewer)
{
    g_assert_cmpint(viewer->drawn, ==, viewer->gif->ImageCount);
    g_assert_cmpfloat_with_epsilon(gif_viewer_seconds(viewer), viewer->expected_seconds,
                                   LEEWAY_SECONDS);
}

const Picture *gif_viewer_skip_to_end(GifViewer *viewer)
{
    while (viewer->drawn < viewer->gif->ImageCount)
        draw_next(viewer);
    return viewer->screen;
}
