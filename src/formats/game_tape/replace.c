/* Giving a game on the open engine new blocks in place of its old ones. */
#include "formats/game_tape/rewrite.h"

#include <glib/gi18n.h>

/* In their order on the tape. */
static GArray *blocks_of_game(const TapeLayout *layout)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(TapeBlock));
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const TapeFile *file = &layout->files[role];
        const bool is_new =
            role == ROLE_SCREEN_LOADER || !tape_layout_same_file(layout, role, ROLE_SCREEN_LOADER);
        if (is_new && tape_block_exists(&file->header_block))
            g_array_append_vals(blocks, &file->header_block, 1);
        if (is_new && tape_file_exists(file))
            g_array_append_vals(blocks, &file->data_block, 1);
    }
    for (int i = 0; i < layout->packed_count; i++)
        g_array_append_vals(blocks, &layout->packed[i].data_block, 1);
    return blocks;
}

gboolean tape_has_place_for(const TapeLayout *layout, int count, GError **error)
{
    g_autoptr(GArray) blocks = blocks_of_game(layout);
    if (!layout->has_jumps || count <= (int)blocks->len)
        return TRUE;
    g_set_error_literal(
        error, GAME_FILE_ERROR, GAME_FILE_ERROR_LOCKED,
        _("this tape jumps from block to block, so the game cannot have more blocks"));
    return FALSE;
}

GBytes *tape_replace_game(const TapeLayout *layout, GBytes *fresh)
{
    static const uint8_t empty_description[] = {TZX_DESCRIPTION, 0};
    g_autoptr(TapeEdit) edit = tape_edit_new(&layout->tape);
    g_autoptr(GArray) old = blocks_of_game(layout);
    const Tape source = {fresh, TAPE_TAP};
    TapeReader reader = tape_reader_new(&source);
    TapeBlock block;
    bool has_block = tape_reader_next(&reader, &block);
    for (guint i = 0; i < old->len; i++) {
        GByteArray *place = tape_edit_take_place(edit, &g_array_index(old, TapeBlock, i));
        if (!has_block && layout->has_jumps)
            g_byte_array_append(place, empty_description, sizeof empty_description);
        /* The last place takes all that are left. */
        for (; has_block && (place->len == 0 || i + 1 == old->len);
             has_block = tape_reader_next(&reader, &block))
            tape_append_raw(place, layout->tape.format, reader.bytes + block.flag,
                            block.end - block.flag);
    }
    return tape_edit_apply(edit);
}
