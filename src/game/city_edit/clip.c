#include "game/city_edit/clip.h"

#include "rules/place.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

#define GROUP "Formicary Blocks"

enum { FURTHEST = 2 * CITY_SIDE, NUMBERS_OF_A_PIECE = 6 };

void city_clear_box(City *city, Box box)
{
    box = box_intersect(box, BOX_CITY);
    const uint8_t kept = ~column_span(box.low.z, box.high.z);
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x; x <= box.high.x; x++)
            city->columns[y][x] &= kept;
}

void city_keep_box(City *city, Box box)
{
    Clip inside;
    clip_copy(&inside, city, box);
    *city = (City){0};
    clip_put(&inside, city);
}

void clip_copy(Clip *clip, const City *city, Box box)
{
    box = box_intersect(box, BOX_CITY);
    *clip = (Clip){box_is_empty(box) ? BOX_EMPTY : box};
    const uint8_t heights = column_span(box.low.z, box.high.z);
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x; x <= box.high.x; x++)
            clip->blocks.columns[y - box.low.y][x - box.low.x] =
                column_shift(city->columns[y][x] & heights, -box.low.z);
}

void clip_of_piece(Clip *clip, const City *city, Piece piece)
{
    const Voxel at = voxel_of_cell(piece.cell);
    piece.cell = (Cell){0};
    *clip = (Clip){{at, at}, .pieces = {piece}, .piece_count = 1};
    clip->blocks.columns[0][0] = piece.kind == THING_FLIP && city_has_block(city, at.x, at.y, at.z);
}

void clip_trim(Clip *clip)
{
    const Clip whole = *clip;
    clip_copy(clip, &whole.blocks, city_bounds(&whole.blocks));
    clip->box = box_move(clip->box, whole.box.low);
}

void clip_put(const Clip *clip, City *city)
{
    clip_put_tiled(clip, city, clip->box, 0);
}

static int wrap(int number, int period)
{
    return (number % period + period) % period;
}

void clip_put_tiled(const Clip *clip, City *city, Box within, int spacing)
{
    if (box_is_empty(clip->box))
        return;
    within = box_intersect(within, BOX_CITY);
    const Voxel low = clip->box.low, size = box_size(clip->box);
    const uint8_t heights = column_span(within.low.z, within.high.z);
    const int pitch = size.x + spacing;
    for (int y = within.low.y; y <= within.high.y; y++) {
        const int row = wrap(y - low.y, size.y + spacing);
        int from = wrap(within.low.x - low.x, pitch);
        for (int x = within.low.x; x <= within.high.x; x++, from = from + 1 < pitch ? from + 1 : 0)
            if (from < size.x && row < size.y)
                city->columns[y][x] |=
                    column_shift(clip->blocks.columns[row][from], low.z) & heights;
    }
}

void clip_centre_on(Clip *clip, int x, int y)
{
    const Voxel size = box_size(clip->box), low = clip->box.low;
    clip->box = box_move(clip->box, (Voxel){x - size.x / 2 - low.x, y - size.y / 2 - low.y, 0});
}

static bool is_turn(ClipChange change)
{
    return change == CLIP_TURN_RIGHT || change == CLIP_TURN_LEFT;
}

Voxel clip_change_place(Voxel size, ClipChange change, Voxel place)
{
    /* A turn is a flip, and then x and y change places. */
    if (change == CLIP_FLIP_X || change == CLIP_TURN_LEFT)
        place.x = size.x - 1 - place.x;
    else
        place.y = size.y - 1 - place.y;
    return is_turn(change) ? (Voxel){place.y, place.x, place.z} : place;
}

Facing clip_change_facing(ClipChange change, Facing facing)
{
    const Voxel step = clip_change_place((Voxel){1, 1, 1}, change,
                                         (Voxel){FACING_DX(facing), FACING_DY(facing), 0});
    if (step.x)
        return step.x > 0 ? FACING_X_UP : FACING_X_DOWN;
    return step.y > 0 ? FACING_Y_UP : FACING_Y_DOWN;
}

void clip_change(Clip *clip, ClipChange change)
{
    const Voxel size = box_size(clip->box);
    City blocks = {0};
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const Voxel to = clip_change_place(size, change, (Voxel){x, y, 0});
            blocks.columns[to.y][to.x] = clip->blocks.columns[y][x];
        }
    clip->blocks = blocks;
    if (is_turn(change)) {
        const Voxel low = {clip->box.low.x + (size.x - size.y) / 2,
                           clip->box.low.y + (size.y - size.x) / 2, clip->box.low.z};
        clip->box = (Box){low, {low.x + size.y - 1, low.y + size.x - 1, clip->box.high.z}};
    }
}

static void write_pieces(GKeyFile *file, const Clip *clip)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    for (const Piece *piece = clip->pieces; piece < clip->pieces + clip->piece_count; piece++) {
        const int numbers[NUMBERS_OF_A_PIECE] = {piece->kind,   piece->number, piece->facing,
                                                 piece->cell.x, piece->cell.y, piece->cell.z};
        g_array_append_vals(list, numbers, NUMBERS_OF_A_PIECE);
    }
    if (list->len)
        g_key_file_set_integer_list(file, GROUP, "pieces", (int *)list->data, list->len);
}

char *clip_to_text(const Clip *clip, const char *name)
{
    const Voxel low = clip->box.low, size = box_size(clip->box);
    g_autoptr(GByteArray) columns = g_byte_array_new();
    for (int y = 0; y < size.y; y++)
        g_byte_array_append(columns, clip->blocks.columns[y], size.x);
    g_autofree char *encoded = g_base64_encode(columns->data, columns->len);

    g_autoptr(GKeyFile) file = g_key_file_new();
    if (name)
        g_key_file_set_string(file, GROUP, "name", name);
    g_key_file_set_integer_list(file, GROUP, "at", (int[]){low.x, low.y, low.z}, 3);
    g_key_file_set_integer_list(file, GROUP, "size", (int[]){size.x, size.y, size.z}, 3);
    g_key_file_set_value(file, GROUP, "columns", encoded);
    write_pieces(file, clip);
    return g_key_file_to_data(file, NULL, NULL);
}

static bool read_voxel(GKeyFile *file, const char *key, Box range, Voxel *voxel)
{
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, GROUP, key, &count, NULL);
    if (!numbers || count != 3)
        return false;
    *voxel = (Voxel){numbers[0], numbers[1], numbers[2]};
    return box_contains(range, *voxel);
}

static bool read_pieces(GKeyFile *file, Clip *clip)
{
    gsize count = 0;
    g_autofree int *numbers = g_key_file_get_integer_list(file, GROUP, "pieces", &count, NULL);
    if (!numbers)
        return !g_key_file_has_key(file, GROUP, "pieces", NULL);
    if (count % NUMBERS_OF_A_PIECE || count / NUMBERS_OF_A_PIECE > PIECE_MAX_COUNT)
        return false;
    for (gsize i = 0; i < count; i++)
        if (numbers[i] < 0 || numbers[i] > UINT8_MAX)
            return false;
    for (const int *at = numbers; at < numbers + count; at += NUMBERS_OF_A_PIECE) {
        const Piece piece = {at[0], at[1], at[2], {at[3], at[4], at[5]}};
        if (!piece_is_valid(piece) || piece.cell.z > CITY_HEIGHT)
            return false;
        clip->pieces[clip->piece_count++] = piece;
    }
    return true;
}

static bool read_clip(GKeyFile *file, Clip *clip)
{
    const Box places = {{-FURTHEST, -FURTHEST, -CITY_HEIGHT}, {FURTHEST, FURTHEST, CITY_HEIGHT}};
    Voxel low, size;
    g_autofree char *encoded = g_key_file_get_value(file, GROUP, "columns", NULL);
    if (!encoded || !read_voxel(file, "at", places, &low) ||
        !read_voxel(file, "size", box_move(BOX_CITY, (Voxel){1, 1, 1}), &size))
        return false;
    gsize length;
    g_autofree uint8_t *columns = g_base64_decode(encoded, &length);
    if (length != (gsize)size.x * size.y)
        return false;
    *clip = (Clip){{low, {low.x + size.x - 1, low.y + size.y - 1, low.z + size.z - 1}}};
    const uint8_t heights = column_span(0, size.z - 1);
    for (gsize i = 0; i < length; i++)
        clip->blocks.columns[i / size.x][i % size.x] = columns[i] & heights;
    return read_pieces(file, clip);
}

gboolean clip_from_text(Clip *clip, const char *text, char **name, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    const char *start = strstr(text, "[" GROUP "]");
    if (!start || !g_key_file_load_from_data(file, start, -1, G_KEY_FILE_NONE, NULL) ||
        !read_clip(file, clip)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("it holds no blocks"));
        return FALSE;
    }
    if (name)
        *name = g_key_file_get_string(file, GROUP, "name", NULL);
    return TRUE;
}
