#include "spectrum/display.h"

#include "spectrum/bus.h"

/* The beam draws a cell of eight pixels in four T-states. */
enum {
    CELL_TSTATES = 4,
    LINE_CELLS = LINE_TSTATES / CELL_TSTATES,
    SHOWN_CELLS = DISPLAY_WIDTH / 8,
    BORDER_CELLS = BORDER_WIDTH / 8,
    TOP_LEFT_TIME = FIRST_PIXEL_TIME - BORDER_HEIGHT * LINE_TSTATES - BORDER_CELLS * CELL_TSTATES
};

struct Display {
    Picture *picture;
    int beam; /* in cells from the top left, counting those that are out of sight */
};

Display *display_new(void)
{
    Display *display = g_new0(Display, 1);
    display->picture = picture_new(DISPLAY_WIDTH, DISPLAY_HEIGHT);
    picture_fill(display->picture, spectrum_palette[0]);
    return display;
}

void display_free(Display *display)
{
    picture_free(display->picture);
    g_free(display);
}

const Picture *display_picture(const Display *display)
{
    return display->picture;
}

static int beam_at(uint32_t frame_time)
{
    int cells = ((int)frame_time - TOP_LEFT_TIME) / CELL_TSTATES;
    return CLAMP(cells, 0, DISPLAY_HEIGHT * LINE_CELLS);
}

void display_put_beam(Display *display, uint32_t frame_time)
{
    display->beam = beam_at(frame_time);
}

static void draw_cells(Display *display, const Spectrum *spectrum, int line, int first, int end)
{
    const uint8_t *screen = spectrum->memory + SCREEN_ADDRESS;
    bool swapped = screen_flash_swapped(spectrum->frames);
    Colour border = spectrum_palette[spectrum->border & 7];
    int y = line - BORDER_HEIGHT;
    for (int cell = first; cell < end; cell++) {
        Colour *pixels = picture_row(display->picture, line) + 8 * cell;
        int column = cell - BORDER_CELLS;
        if (y >= 0 && y < SCREEN_HEIGHT && column >= 0 && column < SCREEN_COLUMNS)
            screen_draw_byte(screen[screen_bitmap_offset(column, y)],
                             screen[screen_attribute_offset(column, y)], swapped, pixels);
        else
            for (int x = 0; x < 8; x++)
                pixels[x] = border;
    }
}

void display_catch_up(Display *display, const Spectrum *spectrum, uint32_t frame_time)
{
    int target = beam_at(frame_time);
    while (display->beam < target) {
        int line = display->beam / LINE_CELLS, start = line * LINE_CELLS;
        draw_cells(display, spectrum, line, display->beam - start,
                   MIN(target - start, SHOWN_CELLS));
        display->beam = MIN(target, start + LINE_CELLS);
    }
}

void display_refresh(Display *display, const Spectrum *spectrum)
{
    display_put_beam(display, 0);
    display_catch_up(display, spectrum, FRAME_TSTATES);
}
