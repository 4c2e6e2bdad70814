#include "monkey/props.h"

#include "formats/parts/parts.h"
#include "shell/fixture.h"

static void add(GStrvBuilder *paths, const char *name, const char *data, gsize size)
{
    g_autofree char *path = test_scratch_path(name);
    g_assert_true(g_file_set_contents(path, data, size, NULL));
    g_strv_builder_add(paths, path);
}

static void add_parts(GStrvBuilder *paths, const Game *game)
{
    for (const PartFormat *format = part_formats(); format->part_name; format++) {
        g_autofree char *name = g_strconcat(format->part_name, ".", format->extension, NULL);
        g_autoptr(GBytes) bytes = format->export(game, NULL);
        if (bytes)
            add(paths, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    }
}

GStrv props_write(void)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autofree char *path = write_tape("game.tap", 500), *tape = NULL, *real = NULL;
    g_autofree char *real_path = g_build_filename(test_real_folder(), "ANTATTCK.TAP", NULL);
    g_autoptr(GameFile) file = read_tape(path);
    gsize size;
    g_assert_true(g_file_get_contents(path, &tape, &size, NULL));
    g_strv_builder_add(paths, path);
    add(paths, "cut <&%s>.tap", tape, size / 2);
    add(paths, "empty.png", "", 0);
    tape[size - 1] ^= 1;
    add(paths, "damaged.tap", tape, size);
    if (g_file_get_contents(real_path, &real, &size, NULL))
        add(paths, "real.tap", real, size);
    add_parts(paths, game_file_game(file));
    return g_strv_builder_end(paths);
}
