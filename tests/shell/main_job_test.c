#include "app/play/player.h"
#include "city/studio.h"
#include "formats/engines/recognise.h"
#include "formats/shared_parts.h"
#include "game/message/bank.h"
#include "rules/memory_map.h"
#include "shell/fixture.h"
#include "sprites/page_driver.h"
#include "support/fuse.h"

enum { WALL_Y = 64, WALL_LEFT = 60, WALL_RIGHT = 68, WALL_LAYER = 5, BOY = LOW_SPRITE_COUNT };

/* With pointer and keys: a wall, a pixel and a message; then play, save and reopen. Returns the
 * tape's path. */
static char *edit_play_and_save(const char *source)
{
    g_autofree char *path = test_scratch_path("mine.tap");
    g_autoptr(GFile) from = g_file_new_for_path(source), to = g_file_new_for_path(path);
    g_assert_true(g_file_copy(from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
    g_autoptr(GameFile) before = read_tape(path);
    Game expected = *game_file_game(before);

    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("ctrl+o");
    driver_choose_file(path);
    DRIVER_WAIT(fm_document_get_origin(fm_window_get_document(window))->location);

    studio_keys("t l 6");
    studio_drag(window, (Voxel){WALL_LEFT, WALL_Y, WALL_LAYER}, WALL_RIGHT, WALL_Y, LEFT_BUTTON);
    for (int x = WALL_LEFT; x <= WALL_RIGHT; x++)
        city_set_block(&expected.cities[0], x, WALL_Y, WALL_LAYER, true);

    driver_click(driver_find(window, "Sprites"));
    point_at_pixel(window, "picture_canvas", 0, 1);
    driver_button(LEFT_BUTTON, TRUE);
    driver_button(LEFT_BUTTON, FALSE);
    sprite_set_pixel(&expected.sprites[BOY], 0, 1, PIXEL_INK);

    driver_click(driver_find(window, "Messages"));
    driver_click(driver_find(window, "code"));
    driver_press("ctrl+a");
    driver_type("{at 5,5}OUCH");
    const uint8_t body[] = {22, 5, 5, 'O', 'U', 'C', 'H'};
    g_assert_true(
        message_bank_replace(&expected.messages, 1, (MessageBody){body, sizeof body}, NULL));
    g_assert_cmpint(game_diff(game_file_game(before), &expected), ==,
                    PART_CITY | PART_SPRITES | PART_MESSAGES);
    g_assert_cmpint(game_diff(driver_game(window), &expected), ==, 0);

    driver_press("F5");
    FmPlayer *player = fm_player_for(fm_window_get_document(window));
    DRIVER_WAIT(fm_player_get_trail(player)->len > 1);
    driver_screenshot("main-job");
    g_autofree Spectrum *machine = fm_player_copy_machine(player);
    const City *city = (const City *)&machine->memory[ADDRESS_CITY];
    for (int x = WALL_LEFT; x <= WALL_RIGHT; x++)
        g_assert_true(city_has_block(city, x, WALL_Y, WALL_LAYER));
    g_autofree Game *running = g_new(Game, 1);
    const Memory *memory = (const Memory *)machine->memory;
    g_assert_true(engine_read_game(engine_recognise(memory), memory, running, &(Locks){0}, NULL));
    g_assert_cmphex(game_diff(running, &expected) & (PART_SPRITES | PART_MESSAGES), ==, 0);

    driver_press("ctrl+s");
    DRIVER_WAIT(!is_modified(window));
    driver_press("ctrl+n");
    g_assert_cmpint(game_diff(driver_game(window), &expected), !=, 0);
    driver_press("ctrl+o");
    driver_choose_file(path);
    DRIVER_WAIT(fm_document_get_origin(fm_window_get_document(window))->location);
    g_assert_cmpint(game_diff(driver_game(window), &expected), ==, 0);
    return g_steal_pointer(&path);
}

TEST(main_job, on_the_real_tape)
{
    g_autofree char *path = test_real_path("ANTATTCK.TAP"), *rom_path = test_real_path("48.rom");
    if (!path || !rom_path)
        return;
    g_autofree char *saved = edit_play_and_save(path);
    Rom rom;
    g_assert_true(rom_load(&rom, rom_path, NULL));
    g_autofree char *printed =
        test_fuse(saved, &rom, "break 0x8090\ncommands 1\nprint [0x9005]\nexit 0\nend", NULL);
    if (printed)
        g_assert_nonnull(strstr(printed, "0x4f\n")); /* the O of OUCH */
}

TEST(main_job, on_the_starter_game)
{
    g_autofree char *path = write_tape("starter.tap", 900);
    g_autofree char *saved = edit_play_and_save(path);
    g_assert_cmpint(time_in_tape(saved), ==, 900);
}
