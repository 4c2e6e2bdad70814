#include "shell/fixture.h"

#include "app/import/importing.h"
#include "app/shell/exchange.h"
#include "app/shell/opening.h"
#include "formats/disk.h"
#include "formats/pictures/png_file.h"

char *write_tape(const char *name, int time)
{
    g_autoptr(GameFile) file = fm_template_file(TEMPLATE_STARTER);
    Game game = *game_file_game(file);
    game.levels.time = time;
    g_autoptr(GBytes) tape = game_file_build_tape(file, &game, TAPE_TAP, NULL);
    return test_scratch_file(name, tape);
}

GameFile *read_tape(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) location = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = disk_read(location, NULL, NULL, &error);
    g_assert_no_error(error);
    GameFile *file = game_file_from_bytes(bytes, OPEN_STRICT, NULL, &error);
    g_assert_no_error(error);
    return file;
}

int time_in_tape(const char *path)
{
    g_autoptr(GameFile) file = read_tape(path);
    return game_file_game(file)->levels.time;
}

void edit_time(FmWindow *window, int time)
{
    Game game = *driver_game(window);
    game.levels.time = time;
    g_assert_true(fm_document_commit(fm_window_get_document(window), &game, "time", NULL));
}

gboolean is_modified(FmWindow *window)
{
    return g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), "• ");
}

void activate(FmWindow *window, const char *action, const char *target)
{
    g_assert_true(
        gtk_widget_activate_action(GTK_WIDGET(window), action, target ? "s" : NULL, target));
}

void drop(FmWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    fm_take_dropped(window, file);
}

GtkWidget *import_picture(FmWindow *window, const Picture *picture, const char *part_name)
{
    g_autoptr(GBytes) png = png_file_encode(picture);
    g_autofree char *path = test_scratch_file("picture.png", png);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    fm_import(GTK_WINDOW(window), fm_window_get_document(window), file, part_name);
    return driver_dialog("FmCropView");
}

GtkWidget *import_slope(FmWindow *window, const char *part_name)
{
    g_autoptr(Picture) slope = picture_new(256, 256);
    for (int i = 0; i < 256 * 256; i++)
        slope->pixels[i] = COLOUR_INK | i % 256 * 0x010101;
    return import_picture(window, slope, part_name);
}
