#include "formats/pictures/font_sheet.h"

#include "formats/pictures/picture_file.h"
#include "formats/text_file.h"
#include <glib/gi18n.h>

enum {
    MOST_PIXELS = 1 << 22,
    NOISE = 48, /* by how much a JPEG's colours may stray */
    LEAST_CELL_SIDE = 4,
    MOST_GAP = 2,
    MOST_MARGIN = 16,
    POUND_INDEX = 0x60 - ' ',
    COPYRIGHT_INDEX = 0x7F - ' '
};

/* As shares of the ink and of the gaps. Smooth enlarging strays less; larger letters stray more. */
static const double most_stray_ink = 0.2, most_stray_gap = 0.02;

typedef struct {
    int cells;
    int space; /* its cell */
    bool is_ascii, has_accented;
} Order;

static const Order orders[] = {
    {FONT_PLAIN_COUNT},
    {FONT_LETTER_COUNT, .has_accented = true},
    {256, ' ', .is_ascii = true},
    {128, ' ', .is_ascii = true},
    {FONT_PLAIN_COUNT - 1, .is_ascii = true},
    {256 - ' ', .is_ascii = true},
    {128, .is_ascii = true},
};

/* How the cells lie across a picture, or down it. */
typedef struct {
    int count;
    int side;      /* in a letter's pixels */
    int gap, lead; /* in the picture's */
} Axis;

typedef struct {
    const Picture *picture;
    const Order *order;
    int scale;
    Axis across, down;
    Colour paper;
    int contrast; /* between the paper and the ink that is least like it */
} Grid;

static int pitch_of(const Axis *axis, int scale)
{
    return axis->side * scale + axis->gap;
}

/* Editors leave any colour under a transparent pixel. */
static int distance(Colour a, Colour b)
{
    const int channels = a >> 24 && b >> 24 ? 4 : 1;
    int most = 0;
    for (int shift = 24; shift > 24 - 8 * channels; shift -= 8)
        most = MAX(most, ABS((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

/* `x` and `y` are in the picture's pixels, from the cell's corner. */
static Colour colour_in(const Grid *grid, int cell, int x, int y)
{
    x += grid->across.lead + cell % grid->across.count * pitch_of(&grid->across, grid->scale);
    y += grid->down.lead + cell / grid->across.count * pitch_of(&grid->down, grid->scale);
    return picture_row(grid->picture, y)[x];
}

static int letter_count(const Order *order)
{
    return order->has_accented ? FONT_LETTER_COUNT
                               : MIN(order->cells - order->space, FONT_PLAIN_COUNT);
}

static Colour middle_of_pixel(const Grid *grid, int cell, int pixel)
{
    return colour_in(grid, cell, pixel % grid->across.side * grid->scale + grid->scale / 2,
                     pixel / grid->across.side * grid->scale + grid->scale / 2);
}

static Colour commonest_colour(const Grid *grid, int cell)
{
    const int pixels = grid->across.side * grid->down.side;
    Colour best = 0;
    for (int pixel = 0, most = 0; pixel < pixels; pixel++) {
        const Colour colour = middle_of_pixel(grid, cell, pixel);
        int count = 0;
        for (int other = 0; other < pixels; other++)
            count += distance(colour, middle_of_pixel(grid, cell, other)) == 0;
        if (count > most) {
            most = count;
            best = colour;
        }
    }
    return best;
}

/* The space may have been drawn on, but a cell after the last letter has not. */
static void find_tones(Grid *grid)
{
    const Order *order = grid->order;
    const int last = grid->across.count * grid->down.count - 1;
    grid->paper =
        commonest_colour(grid, order->has_accented && last >= order->cells ? last : order->space);
    grid->contrast = NOISE;
    for (int cell = order->space; cell < order->space + letter_count(order); cell++)
        for (int pixel = 0; pixel < grid->across.side * grid->down.side; pixel++)
            grid->contrast =
                MAX(grid->contrast, distance(grid->paper, middle_of_pixel(grid, cell, pixel)));
}

/* How many of the picture's pixels are ink, of those that make one of a letter's. */
static int ink_in(const Grid *grid, int cell, int x, int y)
{
    int count = 0;
    for (int row = y * grid->scale; row < (y + 1) * grid->scale; row++)
        for (int column = x * grid->scale; column < (x + 1) * grid->scale; column++)
            count += 2 * distance(grid->paper, colour_in(grid, cell, column, row)) > grid->contrast;
    return count;
}

/* A small letter goes in the middle. False if the letters have finer detail than the grid. */
static bool read_letters(const Grid *grid, Glyph glyphs[FONT_LETTER_COUNT])
{
    const int area = grid->scale * grid->scale;
    const int left = (FONT_GLYPH_SIZE - grid->across.side + 1) / 2,
              top = (FONT_GLYPH_SIZE - grid->down.side) / 2;
    int ink = 0, stray = 0;
    memset(glyphs, 0, FONT_LETTER_COUNT * sizeof *glyphs);
    for (int index = 0; index < letter_count(grid->order); index++)
        for (int y = 0; y < grid->down.side; y++)
            for (int x = 0; x < grid->across.side; x++) {
                const int count = ink_in(grid, grid->order->space + index, x, y);
                glyphs[index].rows[top + y] |= 2 * count > area ? 0x80 >> (left + x) : 0;
                ink += count;
                stray += MIN(count, area - count);
            }
    return stray <= most_stray_ink * ink;
}

static bool is_in_gap(const Axis *axis, int scale, int at)
{
    const int pitch = pitch_of(axis, scale);
    at -= axis->lead;
    return at < 0 || at >= axis->count * pitch || at % pitch >= axis->side * scale;
}

static bool gaps_are_plain(const Grid *grid)
{
    Colour first = 0;
    int count = 0, stray = 0;
    for (int y = 0; y < grid->picture->height && grid->across.gap + grid->across.lead > 0; y++)
        for (int x = 0; x < grid->picture->width; x++)
            if (is_in_gap(&grid->across, grid->scale, x) ||
                is_in_gap(&grid->down, grid->scale, y)) {
                const Colour colour = picture_row(grid->picture, y)[x];
                first = count++ ? first : colour;
                stray += distance(first, colour) > NOISE;
            }
    return stray <= most_stray_gap * count;
}

/* Adds `grid` with each order that fills its rows. */
static void add_orders(GArray *grids, Grid grid)
{
    const int cells = grid.across.count * grid.down.count;
    for (grid.order = orders; grid.order < orders + G_N_ELEMENTS(orders); grid.order++)
        if (cells >= grid.order->cells &&
            cells - MIN(grid.across.count, 2 * FONT_GLYPH_SIZE) < grid.order->cells)
            g_array_append_val(grids, grid);
}

/* `lead` comes before the first cell and `trail` after the last. */
static void add_grid(GArray *grids, const Picture *picture, int scale, int gap, int lead, int trail)
{
    const int pitch = FONT_GLYPH_SIZE * scale + gap;
    const int width = picture->width + gap - lead - trail,
              height = picture->height + gap - lead - trail;
    if (width > 0 && height > 0 && width % pitch == 0 && height % pitch == 0)
        add_orders(grids, (Grid){picture, .scale = scale,
                                 .across = {width / pitch, FONT_GLYPH_SIZE, gap, lead},
                                 .down = {height / pitch, FONT_GLYPH_SIZE, gap, lead}});
}

static void add_spaced(GArray *grids, const Picture *picture, int scale)
{
    for (int gap = 1; gap <= MOST_GAP * scale; gap++)
        for (int edges = 0; edges < 4 && (gap <= MOST_GAP || gap % scale == 0); edges++)
            add_grid(grids, picture, scale, gap, edges & 2 ? gap : 0, edges & 1 ? gap : 0);
    for (int margin = 1; margin <= MOST_MARGIN * scale; margin++)
        add_grid(grids, picture, scale, 0, margin, margin);
}

/* Only in the commonest shapes, or nearly any picture would be a font. */
static void add_small_celled(GArray *grids, const Picture *picture, int scale)
{
    static const struct {
        int across, down;
    } shapes[] = {{16, 6}, {32, 3}, {96, 1}, {16, 16}, {16, 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        const Axis across = {shapes[i].across, picture->width / shapes[i].across / scale},
                   down = {shapes[i].down, picture->height / shapes[i].down / scale};
        if (across.count * pitch_of(&across, scale) == picture->width &&
            down.count * pitch_of(&down, scale) == picture->height &&
            across.side >= LEAST_CELL_SIDE && across.side < FONT_GLYPH_SIZE &&
            down.side >= across.side && down.side <= FONT_GLYPH_SIZE)
            add_orders(grids, (Grid){picture, .scale = scale, .across = across, .down = down});
    }
}

/* Every way in which the picture's size could be a font's, the likeliest first. */
static GArray *find_grids(const Picture *picture)
{
    GArray *grids = g_array_new(FALSE, FALSE, sizeof(Grid));
    const int largest = MIN(picture->width, picture->height) / LEAST_CELL_SIDE;
    for (int scale = largest; scale > 0; scale--)
        add_grid(grids, picture, scale, 0, 0, 0);
    for (int scale = largest; scale > 0; scale--)
        add_spaced(grids, picture, scale);
    for (int scale = largest; scale > 0; scale--)
        add_small_celled(grids, picture, scale);
    return grids;
}

/* A wrong grid cuts letters in pieces, and so seldom has them as they are in every font. */
static int likeness_to_font(const Glyph glyphs[FONT_LETTER_COUNT])
{
    int likeness = glyph_is_empty(glyphs[0]) ? 4 : 0;
    for (const char *letter = "!0A"; *letter; letter++)
        likeness += !glyph_is_empty(glyphs[*letter - ' ']);
    for (const char *letter = ".,_"; *letter; letter++)
        likeness += !(glyphs[*letter - ' '].rows[1] | glyphs[*letter - ' '].rows[2]);
    return likeness;
}

static void take_letters(FontSheet *sheet, const Order *order, const Glyph *glyphs)
{
    for (int index = 0; index < FONT_PLAIN_COUNT; index++)
        if (!order->is_ascii || (index != POUND_INDEX && index != COPYRIGHT_INDEX))
            sheet->plain.glyphs[index] = glyphs[index];
    sheet->has_accented = order->has_accented;
    memcpy(sheet->accented, glyphs + FONT_PLAIN_COUNT, sizeof sheet->accented);
}

static int strongest_mark(const Grid *grid, int cell)
{
    int most = 0;
    for (int pixel = 0; pixel < grid->across.side * grid->down.side; pixel++)
        most = MAX(most, distance(grid->paper, middle_of_pixel(grid, cell, pixel)));
    return most;
}

/* A cell with no ink follows. But where such letters are shown pale, a bare cell is meant. */
static void find_followers(FontSheet *sheet, const Grid *grid)
{
    bool has_pale = false;
    for (int i = 0; i < FONT_ACCENTED_COUNT; i++)
        has_pale |= glyph_is_empty(sheet->accented[i]) &&
                    strongest_mark(grid, FONT_PLAIN_COUNT + i) > NOISE;
    for (int i = 0; i < FONT_ACCENTED_COUNT; i++)
        sheet->follows[i] = glyph_is_empty(sheet->accented[i]) &&
                            (!has_pale || strongest_mark(grid, FONT_PLAIN_COUNT + i) > 0);
}

static bool read_picture(FontSheet *sheet, const Picture *picture)
{
    g_autoptr(GArray) grids = find_grids(picture);
    const FontSheet before = *sheet;
    int best = -1;
    for (guint i = 0; i < grids->len; i++) {
        Grid *grid = &g_array_index(grids, Grid, i);
        Glyph glyphs[FONT_LETTER_COUNT];
        find_tones(grid);
        if (!gaps_are_plain(grid) || !read_letters(grid, glyphs) ||
            likeness_to_font(glyphs) <= best)
            continue;
        best = likeness_to_font(glyphs);
        *sheet = before;
        take_letters(sheet, grid->order, glyphs);
        if (sheet->has_accented)
            find_followers(sheet, grid);
    }
    return best >= 0;
}

gboolean font_sheet_read(FontSheet *sheet, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    g_autoptr(Picture) picture =
        picture_file_read(&file, picture_file_factor_within(&file, MOST_PIXELS), error);
    return picture &&
           (read_picture(sheet, picture) ||
            text_refuse(error,
                        _("the picture is %d×%d, and is not a grid of 96, 128 or 256 letters of "
                          "8×8 pixels, such as 128×48, or an enlargement of one"),
                        file.width, file.height));
}
