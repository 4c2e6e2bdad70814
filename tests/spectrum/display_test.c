#include "program.h"
#include "spectrum/display.h"

#include <string.h>

enum { BLUE = 1, RED = 2, WHITE = 7, FIRST_PIXEL = 14336 };

static Colour pixel(const Display *display, int x, int y)
{
    return picture_row(display_picture(display), BORDER_HEIGHT + y)[BORDER_WIDTH + x];
}

/* A frame of HALT, with the instruction before that at 8000 beginning at `time`. */
static void show_frame(Spectrum *spectrum, Display *display, uint32_t time)
{
    display_refresh(display, spectrum);
    spectrum->frame_time = time;
    spectrum_run_frame(spectrum, &(Peripherals){.display = display});
}

TEST(display, draws_ink_paper_bright_and_flash)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0x76);
    g_autoptr(Display) display = display_new();
    spectrum->border = RED;
    spectrum->memory[0x4000 + 0x0921] = 0x80; /* (8, 73) */
    spectrum->memory[0x5800 + 9 * 32 + 1] = ATTRIBUTE_FLASH | ATTRIBUTE_BRIGHT | WHITE << 3 | BLUE;
    show_frame(spectrum, display, 0);
    g_assert_cmphex(pixel(display, 8, 73), ==, 0xFF0000FF);
    g_assert_cmphex(pixel(display, 9, 73), ==, 0xFFFFFFFF);
    g_assert_cmphex(pixel(display, -BORDER_WIDTH, -BORDER_HEIGHT), ==, 0xFFD70000);
    g_assert_cmphex(pixel(display, SCREEN_WIDTH, 0), ==, 0xFFD70000);
    spectrum_run_frames(spectrum, &(Peripherals){.display = display}, 16);
    g_assert_cmphex(pixel(display, 8, 73), ==, 0xFFFFFFFF);

    g_autoptr(Picture) plain = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(spectrum->memory + SCREEN_ADDRESS, true, plain, 0, 0);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            g_assert_cmphex(picture_row(plain, y)[x], ==, pixel(display, x, y));
}

TEST(display, the_border_changes_where_the_beam_is)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0xD3, 0xFE, 0x76); /* OUT (FE),A */
    g_autoptr(Display) display = display_new();
    spectrum->border = BLUE;
    spectrum->cpu.a = RED;
    show_frame(spectrum, display, FIRST_PIXEL - 10 * LINE_TSTATES + 40 - 8);
    g_assert_cmphex(pixel(display, 280, -11), ==, spectrum_palette[BLUE]);
    g_assert_cmphex(pixel(display, 79, -10), ==, spectrum_palette[BLUE]);
    g_assert_cmphex(pixel(display, 80, -10), ==, spectrum_palette[RED]);
    g_assert_cmphex(pixel(display, -1, 100), ==, spectrum_palette[RED]);
}

TEST(display, an_attribute_changes_between_two_lines_of_its_cell)
{
    for (int late = 0; late <= 1; late++) {
        g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0x77, 0x76); /* LD (HL),A */
        g_autoptr(Display) display = display_new();
        spectrum->memory[0x5800] = BLUE << 3;
        spectrum->cpu.hl = 0x5800;
        spectrum->cpu.a = RED << 3;
        /* The last write that the ULA does not hold up begins two T-states before the line. */
        show_frame(spectrum, display, FIRST_PIXEL + 3 * LINE_TSTATES - 2 - 4 + late);
        g_assert_cmphex(pixel(display, 0, 2 + late), ==, spectrum_palette[BLUE]);
        g_assert_cmphex(pixel(display, 0, 3 + late), ==, spectrum_palette[RED]);
    }
}
