/* The music in a game on the Spectrum. */
#include "engine/map.h"
#include "engine/music/index.h"
#include "engine/play_through.h"
#include "engine/rig.h"
#include "formats/music/banks.h"
#include "formats/open/open_engine.h"
#include "formats/open/store.h"
#include "game/tune_choices.h"
#include "game/whole/transfer.h"
#include "music/modules.h"
#include "playtest/playtest.h"
#include "playtest/playthrough.h"
#include "playtest/preview.h"
#include "support/games.h"
#include "support/test.h"

/* Follows a game frame by frame beside a jukebox. */
typedef struct {
    Spectrum *spectrum;
    Spectrum *jukebox;
} Listener;

static void listener_clear(Listener *listener)
{
    g_clear_pointer(&listener->jukebox, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Listener, listener_clear)

static Game *musical_game(void)
{
    Game *game = rig_game();
    test_add_music(game);
    return game;
}

static Spectrum *at_title(const Game *game)
{
    g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
    g_autofree Rom *rom = g_new0(Rom, 1);
    Spectrum *spectrum = g_new(Spectrum, 1);
    open_engine_switch_on(ram, ram_model(ram), rom, spectrum);
    rig_run_to(spectrum, ENGINE_AT_TITLE);
    return spectrum;
}

static bool sounds_alike(const Spectrum *a, const Spectrum *b)
{
    return memcmp(a->ay.registers, b->ay.registers, AY_ENVELOPE_SHAPE) == 0;
}

static bool is_silent(const Spectrum *spectrum)
{
    return memcmp(spectrum->ay.registers + AY_VOLUMES, (uint8_t[AY_CHANNELS]){0}, AY_CHANNELS) == 0;
}

/* Every frame of the game must be the tune's next. */
static void follow(Listener *listener, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        spectrum_run_frame(listener->spectrum, NULL);
        jukebox_play_frame(listener->jukebox, NULL);
        g_assert_true(sounds_alike(listener->spectrum, listener->jukebox));
    }
}

/* The tune must have begun in the last few seconds. */
static Listener listen_for(Spectrum *spectrum, Module module)
{
    enum { LOOK_BACK = 400, TELLING_FRAMES = 25 };
    spectrum_run_frame(spectrum, NULL);
    g_autoptr(Spectrum) ahead = spectrum_copy(spectrum);
    ChipFrame heard[TELLING_FRAMES], tune[LOOK_BACK];
    for (int i = 0; i < TELLING_FRAMES; i++) {
        spectrum_run_frame(ahead, NULL);
        heard[i] = chip_frame(ahead, UINT64_MAX);
    }
    g_autoptr(Spectrum) searcher = jukebox_new(module);
    for (int i = 0; i < LOOK_BACK; i++) {
        jukebox_play_frame(searcher, NULL);
        tune[i] = chip_frame(searcher, UINT64_MAX);
    }
    Listener listener = {spectrum, jukebox_new(module)};
    for (int at = 0; memcmp(tune + at, heard, sizeof heard) != 0; at++) {
        g_assert_cmpint(at + TELLING_FRAMES, <, LOOK_BACK);
        jukebox_play_frame(listener.jukebox, NULL);
    }
    return listener;
}

static void assert_plays(const Spectrum *spectrum, OwnTune tune)
{
    g_autoptr(Spectrum) copy = spectrum_copy(spectrum);
    spectrum_run_frames(copy, NULL, 2);
    g_free(listen_for(copy, own_tune_module(tune)).jukebox);
}

static void tap(Spectrum *spectrum, SpectrumKey key)
{
    spectrum->keys = KEY_BIT(key);
    spectrum_run_frames(spectrum, NULL, 4);
    spectrum->keys = 0;
    spectrum_run_frames(spectrum, NULL, 2);
}

TEST(game, each_part_has_its_tune)
{
    g_autoptr(Game) game = musical_game();
    game->levels.rescue_count = 3;
    rescue_set_tune(&game->levels.rescues[2], TUNE_NONE);
    g_autoptr(Spectrum) spectrum = at_title(game);
    g_assert_cmpint(spectrum->model, ==, SPECTRUM_128K);
    assert_plays(spectrum, OWN_TUNE_TITLE);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    for (int rescue = 0; rescue < 3; rescue++) {
        if (rescue < 2)
            assert_plays(spectrum, rescue == 0 ? OWN_TUNE_CHASE : OWN_TUNE_NIGHT);
        rig_leave_story(spectrum);
        g_assert_true(rescue < 2 || is_silent(spectrum));
        rig_win(spectrum, 100);
        rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
        if (rescue < 2)
            rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    }
    assert_plays(spectrum, OWN_TUNE_ENDING);
}

/* The tunes are pushed into later banks, and the frames and the second city are fetched from banks
 * while they play. */
TEST(game, keeps_time_through_messages_loading_and_heavy_ticks)
{
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(GBytes) filler =
        test_module((ModuleParts){.tracks[0] = BYTES(0x60), .padded_size = TUNE_MAX_SIZE});
    const Module modules[] = {module_of_bytes(filler), module_of_bytes(filler),
                              own_tune_module(OWN_TUNE_CHASE)};
    for (int tune = 0; tune < 3; tune++)
        g_assert_true(music_set(&game->music, tune, modules[tune], NULL));
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        game->levels.tunes[use] = 3;
    game->levels.pace = 0;
    game->levels.controls = KEY_SCHEME_ORIGINAL;
    game->cities[game->last_city = 1] = game->cities[0];
    game->levels.rescues[1].city = 1;
    g_autoptr(Spectrum) spectrum = at_title(game);
    g_auto(Listener) listener = listen_for(spectrum, modules[2]);
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    int steps_in_second_city = 0;
    for (int step = 0; step < 300; step++) {
        spectrum->keys = step % 2 ? 0 : KEY_BIT(KEY_B) | rig_wander(random, 0);
        if (step >= 60 && rig_control(spectrum)->rescue == 0)
            rig_objects(spectrum)[OBJECT_PLAYER].x = rig_objects(spectrum)[OBJECT_FRIEND].x = 0;
        follow(&listener, 6);
        steps_in_second_city +=
            rig_control(spectrum)->rescue == 1 && IS_IN_PLAY(*rig_variables(spectrum));
    }
    g_assert_cmpint(steps_in_second_city, >, 20);
}

/* These ticks are late, so they begin at any moment of a frame. */
TEST(game, keeps_time_under_the_direct_controls)
{
    for (int pace = 0; pace <= 25; pace += 25) {
        g_autoptr(Game) game = musical_game();
        game->levels.controls = KEY_SCHEME_QAOP;
        game->levels.pace = pace;
        g_autoptr(Spectrum) spectrum = at_title(game);
        rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
        g_auto(Listener) listener = listen_for(spectrum, own_tune_module(OWN_TUNE_CHASE));
        static const SpectrumKey keys[] = {KEY_Q, KEY_A, KEY_O, KEY_P, KEY_Z, KEY_M};
        g_autoptr(GRand) random = g_rand_new_with_seed(19);
        for (int step = 0; step < (g_test_slow() ? 20000 : 500); step++) {
            spectrum->keys =
                step % 4 ? KEY_BIT(keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))]) : 0;
            rig_variables(spectrum)->time.high = 2;
            follow(&listener, 6);
        }
        g_assert_cmpint(rig_variables(spectrum)->time.low, !=, game->levels.time & 0xFF);
    }
}

TEST(game, plays_in_fuse_on_every_128k)
{
    g_autoptr(Game) game = musical_game();
    g_autoptr(GBytes) tape = rig_tape(game);
    for (FuseMachine machine = FUSE_128K; machine < FUSE_MACHINE_COUNT; machine++)
        assert_plays_in_fuse(machine, false, tape);
}

TEST(game, costs_what_the_jukebox_says)
{
    g_autoptr(Game) game = musical_game();
    g_autoptr(GBytes) filler =
        test_module((ModuleParts){.tracks[0] = BYTES(0x60), .padded_size = TUNE_MAX_SIZE});
    g_autoptr(GBytes) steady = test_module((ModuleParts){.tracks[0] = BYTES(0x60)});
    music_set(&game->music, 0, module_of_bytes(filler), NULL);
    music_set(&game->music, 1, module_of_bytes(steady), NULL);
    game->levels.tunes[TUNE_FOR_TITLE] = 2;
    g_autoptr(Game) without = rig_game();
    uint64_t lengths[2];
    for (int i = 0; i < 2; i++) {
        g_autoptr(Spectrum) spectrum = at_title(i ? game : without);
        spectrum_run_frames(spectrum, NULL, 3);
        g_assert_true(spectrum_run_to(spectrum, NULL, MAP_FRAME, SPECTRUM_HZ));
        const uint64_t start = spectrum_time(spectrum);
        g_assert_true(spectrum_run_to(spectrum, NULL,
                                      spectrum_peek_word(spectrum, spectrum->cpu.sp), SPECTRUM_HZ));
        lengths[i] = spectrum_time(spectrum) - start;
    }
    g_autoptr(Spectrum) jukebox = jukebox_new(module_of_bytes(steady));
    const unsigned said = jukebox_play_frame(jukebox, NULL);
    g_assert_cmpuint(lengths[1] - lengths[0], <=, said);
    g_assert_cmpuint(lengths[1] - lengths[0], >, said - 50);
}

TEST(game, a_key_turns_it_off_and_on_and_does_nothing_else)
{
    g_autoptr(Game) game = musical_game();
    g_autoptr(Spectrum) spectrum = at_title(game);
    tap(spectrum, KEY_T);
    g_assert_true(is_silent(spectrum));
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    g_assert_true(is_silent(spectrum));
    g_autoptr(Spectrum) story = spectrum_copy(spectrum);
    tap(spectrum, KEY_T);
    assert_plays(spectrum, OWN_TUNE_CHASE);
    g_assert_cmpmem(spectrum_screen(spectrum), SCREEN_FILE_SIZE, spectrum_screen(story),
                    SCREEN_FILE_SIZE);
}

TEST(game, the_tape_gives_the_music_back_and_plays_it)
{
    g_autoptr(Game) game = musical_game();
    game->screen = (LoadingScreen){0};
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game, game_file_game(file)), ==, 0);
    g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
    assert_plays(spectrum, OWN_TUNE_TITLE);
}

TEST(game, a_damaged_tune_in_memory_is_refused)
{
    g_autoptr(Game) game = musical_game(), read = g_new(Game, 1);
    g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
    g_autoptr(GArray) carried = chunks_new();
    Locks locks;
    g_assert_true(open_engine_read(ram, read, &locks, carried, NULL));
    const MusicIndex *index = (const MusicIndex *)ram->banks[0];
    ram->banks[0][two_bytes_value(index->tunes[1].module) - MUSIC_INDEX + PT3_PATTERNS + 1] = 0xFF;
    g_autoptr(GError) error = NULL;
    g_assert_false(open_engine_read(ram, read, &locks, carried, &error));
    g_assert_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED);
}

TEST(game, tunes_that_no_bank_can_take_are_refused)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) half =
        test_module((ModuleParts){.tracks[0] = BYTES(0x60), .padded_size = 6800});
    for (int tune = 0; tune < 6; tune++)
        g_assert_true(music_set(&game->music, tune, module_of_bytes(half), NULL));
    g_autoptr(GError) error = NULL;
    g_assert_null(open_engine_lay(game, NULL, &error));
    g_assert_nonnull(strstr(error->message, "tune 6"));
}

static void edit(Playtest *test, const Game *game, GameParts parts)
{
    g_autoptr(GError) error = NULL;
    playtest_edit(test, game, parts, &error);
    g_assert_no_error(error);
}

TEST(game, a_change_is_heard_at_once_and_any_other_edit_is_not)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(Playtest) test = playtest_new(file, game, NULL, &(Start){0}, NULL);
    test_add_music(game);
    edit(test, game, PART_MUSIC | PART_LEVELS);
    assert_plays(&test->spectrum, OWN_TUNE_CHASE);
    music_set(&game->music, 1, own_tune_module(OWN_TUNE_EXPLORING), NULL);
    edit(test, game, PART_MUSIC);
    assert_plays(&test->spectrum, OWN_TUNE_EXPLORING);
    game->levels.tunes[TUNE_FOR_RESCUES] = 1;
    edit(test, game, PART_LEVELS);
    assert_plays(&test->spectrum, OWN_TUNE_TITLE);

    for (int tick = 0; tick < 20; tick++)
        playtest_tick(test, NULL, 0);
    g_autoptr(Spectrum) unedited = spectrum_copy(&test->spectrum);
    game->cities[0].columns[3][3] ^= 1;
    edit(test, game, PART_CITY);
    game->levels.ammo++;
    edit(test, game, PART_LEVELS);
    for (int frame = 0; frame < 20; frame++) {
        spectrum_run_frame(unedited, NULL);
        spectrum_run_frame(&test->spectrum, NULL);
        g_assert_true(sounds_alike(unedited, &test->spectrum));
    }

    tap(&test->spectrum, KEY_T);
    playtest_run_to_tick(test, NULL, SPECTRUM_HZ);
    game->levels.ammo++;
    edit(test, game, PART_LEVELS);
    spectrum_run_frames(&test->spectrum, NULL, 5);
    g_assert_true(is_silent(&test->spectrum));
}

static const Spectrum *soon_after_edit(Playthrough *run, const Game *game)
{
    playthrough_edit(run, game);
    playthrough_run(run, NULL, SPECTRUM_HZ, RUN_ON);
    return &playthrough_machine(run)->spectrum;
}

TEST(game, a_change_is_heard_at_the_title)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher, file, game, &(Start){0}, STAGE_TITLE, test, NULL));
    g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
    test_add_music(game);
    assert_plays(soon_after_edit(run, game), OWN_TUNE_TITLE);
    game->levels.tunes[TUNE_FOR_TITLE] = 3;
    assert_plays(soon_after_edit(run, game), OWN_TUNE_NIGHT);
    music_set(&game->music, 2, own_tune_module(OWN_TUNE_EXPLORING), NULL);
    assert_plays(soon_after_edit(run, game), OWN_TUNE_EXPLORING);
}

TEST(game, a_message_is_previewed_without_it)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    g_autoptr(MessagePreview) alone = preview_message(launcher, file, game, 1, NULL);
    test_add_music(game);
    g_autoptr(MessagePreview) preview = preview_message(launcher, file, game, 1, NULL);
    g_assert_cmpmem(alone->samples->data, alone->samples->len * sizeof(int16_t),
                    preview->samples->data, preview->samples->len * sizeof(int16_t));
}

TEST(game, choices_go_with_the_music_when_parts_are_taken)
{
    g_autoptr(Game) musical = musical_game(), game = rig_game();
    g_assert_true(game_take_parts(game, musical, PART_LEVELS, NULL));
    g_assert_cmpint(levels_highest_tune(&game->levels), ==, TUNE_NONE);
    g_assert_true(game_take_parts(game, musical, PART_MUSIC, NULL));
    g_assert_cmpint(game->levels.tunes[TUNE_FOR_ENDING], ==, 4);
    g_assert_cmpint(levels_tune_in(&game->levels, 1), ==, 2);
}
