/* SPDX-License-Identifier: 0BSD */
#include "spectrum/display.h"

/* The beam draws a cell of eight pixels in four T-states. */
enum { CELL_TSTATES = 4, SHOWN_CELLS = DISPLAY_WIDTH / 8, BORDER_CELLS = BORDER_WIDTH / 8 };

static int beam_at(const Timing *timing, uint32_t frame_time)
{
    const int top_left =
        timing->first_pixel - BORDER_HEIGHT * timing->line - BORDER_CELLS * CELL_TSTATES;
    const int cells = ((int)frame_time - top_left) / CELL_TSTATES;
    return CLAMP(cells, 0, DISPLAY_HEIGHT * (int)timing->line / CELL_TSTATES);
}

void display_put_beam(Display *display, const Spectrum *spectrum, uint32_t frame_time)
{
    display->beam = beam_at(&spectrum_timings[spectrum->model], frame_time);
}

static void draw_cells(Display *display, const Spectrum *spectrum, int line, int first, int end)
{
    const uint8_t *screen = spectrum_screen(spectrum);
    bool swapped = screen_flash_swapped(spectrum->frames);
    Colour border = spectrum_palette[spectrum->border & 7];
    int y = line - BORDER_HEIGHT;
    for (int cell = first; cell < end; cell++) {
        Colour *pixels = display->pixels + line * DISPLAY_WIDTH + 8 * cell;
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
    const Timing *timing = &spectrum_timings[spectrum->model];
    const int target = beam_at(timing, frame_time), line_cells = timing->line / CELL_TSTATES;
    while (display->beam < target) {
        int line = display->beam / line_cells, start = line * line_cells;
        draw_cells(display, spectrum, line, display->beam - start,
                   MIN(target - start, SHOWN_CELLS));
        display->beam = MIN(target, start + line_cells);
    }
}

void display_refresh(Display *display, const Spectrum *spectrum)
{
    display_put_beam(display, spectrum, 0);
    display_catch_up(display, spectrum, spectrum_frame_tstates(spectrum));
}
