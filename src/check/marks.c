#include "check/marks.h"
#include <math.h>

/* Alpha is premultiplied. */
#define ON_FOOT_TINT ((Colour)0xA83F945B)
#define WITH_ANT_TINT ((Colour)0x70705400)
#define WITH_ANT_STRIPE ((Colour)0xE0C25A00)
#define NO_WAY_BACK_TINT ((Colour)0x70552F5A)
#define NO_WAY_BACK_CROSS ((Colour)0xF05B3273)
#define BAD_FALL_EDGE ((Colour)0xFFE01B24)
#define ANT_DOT ((Colour)0xD0502A14)
#define DIGIT_DARK ((Colour)0xFF241F31)
#define DIGIT_LIGHT ((Colour)0xFFFFFFFF)

/* For what the key or the switch of each number opens, in the hue of its tag. */
static const Colour opened_tints[LINK_COUNT] = {0xB0B08450, 0xB05480B0, 0xB0309C8C, 0xB09C74B0};

enum { DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5 };
static const char digits[LINK_COUNT][DIGIT_HEIGHT][DIGIT_WIDTH + 1] = {
    {" # ", "## ", " # ", " # ", "###"},
    {"## ", "  #", " # ", "#  ", "###"},
    {"## ", "  #", " # ", "  #", "## "},
    {"# #", "# #", "###", "  #", "  #"},
};

/* At a point of the floor, where x and y run from 0 to 1. */
static Colour mark_colour(unsigned marks, double x, double y)
{
    if (x < 0 || x >= 1 || y < 0 || y >= 1)
        return COLOUR_CLEAR;
    x -= 0.5;
    y -= 0.5;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        if (marks & MARK_BAD_FALL << facing && x * FACING_DX(facing) + y * FACING_DY(facing) > 0.24)
            return BAD_FALL_EDGE;
    const int opener = marks / MARK_OPENER;
    if (marks & MARK_ANTS && !opener && fabs(x) < 0.13 && fabs(y) < 0.13)
        return ANT_DOT;
    switch (marks & MARK_NO_WAY_BACK) {
    case MARK_ON_FOOT: return opener ? opened_tints[opener_number(opener) - 1] : ON_FOOT_TINT;
    case MARK_WITH_ANT: return fmod(x + 0.5, 0.5) < 0.2 ? WITH_ANT_STRIPE : WITH_ANT_TINT;
    case MARK_NO_WAY_BACK:
        return fabs(fabs(x) - fabs(y)) < 0.13 ? NO_WAY_BACK_CROSS : NO_WAY_BACK_TINT;
    default: return COLOUR_CLEAR;
    }
}

/* A key's number is dark, and a switch's is light on a dark plate. */
static void stamp_digit(MarkStamp *stamp, int view, int opener)
{
    const bool on_plate = opener >= OPENER_FIRST_SWITCH;
    const int left = HALF_STAMP - 2;
    const int top = (view == VIEW_TOP ? HALF_STAMP : HALF_STAMP + HALF_STAMP / 2) - 3;
    for (int y = -on_plate; y < DIGIT_HEIGHT + on_plate; y++)
        for (int x = -on_plate; x < DIGIT_WIDTH + on_plate; x++) {
            const bool inked = x >= 0 && x < DIGIT_WIDTH && y >= 0 && y < DIGIT_HEIGHT &&
                               digits[opener_number(opener) - 1][y][x] != ' ';
            Colour *pixel = &stamp->pixels[top + y][left + x];
            if (*pixel && (inked || on_plate))
                *pixel = inked && on_plate ? DIGIT_LIGHT : DIGIT_DARK;
        }
}

void mark_stamp_make(MarkStamp *stamp, int view, unsigned marks)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            Point on_floor = projection_locate(view, (Point){x + 0.5, y + 0.5}, 0);
            stamp->pixels[y][x] = mark_colour(marks, on_floor.x, on_floor.y);
        }
    if (marks >= MARK_OPENER)
        stamp_digit(stamp, view, marks / MARK_OPENER);
}

unsigned marks_at(const ColumnReach *column, int height)
{
    unsigned marks = column->no_way_back >> height & 1 ? MARK_NO_WAY_BACK
                     : column->with_ant >> height & 1  ? MARK_WITH_ANT
                     : column->on_foot >> height & 1   ? MARK_ON_FOOT
                                                       : 0;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        marks |= (column->bad_falls[facing] >> height & 1) * (MARK_BAD_FALL << facing);
    return marks | (column->ants >> height & 1) * MARK_ANTS |
           column_opener(column, height) * MARK_OPENER;
}

Picture *overlay_swatch(Mark mark)
{
    MarkStamp stamp;
    mark_stamp_make(&stamp, VIEW_TOP, mark);
    Picture *picture = picture_new(SPRITE_SIDE, SPRITE_SIDE);
    memcpy(picture->pixels, stamp.pixels, sizeof stamp.pixels);
    return picture;
}
