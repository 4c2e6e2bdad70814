/* The files of a game's parts. A refusal changes nothing. */
#include "fuzz/targets.h"

#include "formats/game_file.h"
#include "formats/little_endian.h"
#include "formats/parts/folder.h"
#include "formats/parts/parts.h"
#include "fuzz/full_game.h"

/* What is accepted comes back the same from its export. */
static void fuzz_part(const char *part, const char *file_name, GBytes *input)
{
    const PartFormat *format = part_format_find(part, file_name, NULL);
    static Game game, again;
    game = again = *fuzz_full_game();
    g_autoptr(GError) error = NULL;
    gboolean accepted = format->import(&game, input, &error);
    fuzz_assert_explained(accepted, error);
    if (!error) {
        g_autoptr(GBytes) exported = format->export(&game, NULL);
        format->import(&again, exported, &error);
        g_assert_no_error(error);
    }
    g_assert_cmphex(game_diff(&game, &again), ==, 0);
}

void fuzz_levels(GBytes *input)
{
    fuzz_part("levels", "levels.ini", input);
}

void fuzz_layout(GBytes *input)
{
    fuzz_part("layout", "layout.ini", input);
}

void fuzz_messages(GBytes *input)
{
    fuzz_part("messages", "messages.txt", input);
}

void fuzz_screen(GBytes *input)
{
    /* Pixels that spell a disk's header are exported as a file that reads as a cut-off one. */
    enum { DISK_HEADER_SIZE = 128 };
    static const char signature[] = "PLUS3DOS";
    const char *pixels = g_bytes_get_region(input, 1, DISK_HEADER_SIZE, strlen(signature));
    if (!pixels || memcmp(pixels, signature, strlen(signature)) != 0)
        fuzz_part("screen", "screen.scr", input);
}

void fuzz_vox(GBytes *input)
{
    fuzz_part("city", "city.vox", input);
}

void fuzz_font(GBytes *input)
{
    fuzz_part("font", "font.ch8", input);
    fuzz_part("font", "font.png", input);
}

const char *const fuzz_picture_parts[FUZZ_PICTURE_PART_COUNT] = {"city", "sprites", "blocks",
                                                                 "title", "panel"};

/* A picture may be drawn in more ways than it is exported in, so it need not come back the same. */
void fuzz_pictures(GBytes *input)
{
    static Game game;
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(input, &size);
    if (size == 0)
        return;
    game = *fuzz_full_game();
    g_autoptr(GBytes) picture = g_bytes_new_from_bytes(input, 1, size - 1);
    g_autoptr(GError) error = NULL;
    const gboolean accepted = part_import(
        &game, fuzz_picture_parts[bytes[0] % FUZZ_PICTURE_PART_COUNT], "a.png", picture, &error);
    fuzz_assert_explained(accepted, error);
    g_assert_true(accepted || game_diff(&game, fuzz_full_game()) == 0);
}

/* What is accepted, and fits, opens from its tape as the same game. */
void fuzz_folder(GBytes *input)
{
    static Game game;
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(input, &size);
    g_auto(FolderFiles) files = {0};
    for (size_t at = 0, length; at + 1 + FUZZ_LENGTH_SIZE <= size; at += length) {
        GBytes **file = &files.bytes[bytes[at] % FOLDER_FILE_COUNT];
        length = little_endian_get(bytes + at + 1, FUZZ_LENGTH_SIZE);
        at += 1 + FUZZ_LENGTH_SIZE;
        g_bytes_unref(*file);
        *file = g_bytes_new(bytes + at, MIN(length, size - at));
    }
    game = *fuzz_full_game();
    g_autoptr(GError) error = NULL;
    const gboolean accepted = folder_import_files(&game, &files, &error);
    fuzz_assert_explained(accepted, error);
    if (!accepted) {
        g_assert_cmphex(game_diff(&game, fuzz_full_game()), ==, 0);
        return;
    }
    g_autoptr(GameFile) file = game_file_new_open(&game, &error);
    fuzz_assert_explained(file, error);
    if (file)
        g_assert_cmphex(game_diff(&game, game_file_game(file)), ==, 0);
}
