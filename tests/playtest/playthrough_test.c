#include "playtest/games.h"

#include "game/attempt.h"
#include "playtest/held_keys.h"
#include "playtest/loading.h"
#include "playtest/playthrough.h"
#include "spectrum/screen.h"
#include "support/city_in_memory.h"
#include "support/fuse.h"
#include "support/machine.h"
#include <malloc.h>

static Playthrough *begin(TestGame which, const Game *game, Start start)
{
    g_autoptr(Playtest) test = start_under_test(which, game, start);
    return playthrough_new(test, game, &start);
}

static const Spectrum *machine(const Playthrough *run)
{
    return &playthrough_machine(run)->spectrum;
}

static const Object *player(const Playthrough *run)
{
    return &playthrough_state(run)->objects[OBJECT_PLAYER];
}

static void run_frames(Playthrough *run, int count)
{
    while (count--)
        playthrough_run(run, NULL, spectrum_frame_left(machine(run)), RUN_ON);
}

static void run_ticks(Playthrough *run, KeySet keys, int count)
{
    playthrough_hold(run, keys);
    while (count--)
        g_assert_true(playthrough_run(run, NULL, 20 * SPECTRUM_HZ, RUN_TO_TICK));
}

/* Bare ground but for a tower at (64, 64), with the friend out of the way. */
static Game *plain(const Game *game)
{
    Game *copy = g_memdup2(game, sizeof *game);
    memset(&copy->cities[0], 0, sizeof copy->cities[0]);
    copy->cities[0].columns[64][64] = COLUMN_FULL;
    return copy;
}

static int count_marks(const Playthrough *run, TrailMark mark)
{
    const GArray *trail = playthrough_trail(run);
    int count = 0;
    for (guint i = 0; i < trail->len; i++)
        count += !!(trail_step(trail, i)->people[OBJECT_PLAYER].marks & mark);
    return count;
}

TEST_BOTH(playthrough, a_tap_counts_once_wherever_it_falls)
{
    g_autoptr(Playthrough) run = begin(which, game, (Start){0});
    for (int wait = 0; wait < 10; wait++) {
        const uint8_t facing = player(run)->facing;
        run_frames(run, wait);
        playthrough_hold(run, keys_from_held(HELD_TURN_UP(game->levels.tweaks)));
        run_frames(run, wait % 2);
        run_ticks(run, 0, 4);
        g_assert_cmpint((uint8_t)(player(run)->facing - facing), ==, 1);
    }
}

static void tap(Playthrough *run, Input input, int frames_before)
{
    run_frames(run, frames_before);
    playthrough_hold_input(run, input);
    playthrough_hold_input(run, (Input){0});
    run_ticks(run, 0, 6);
}

TEST_BOTH(playthrough, a_tap_counts_when_the_interrupt_falls_on_the_start_of_a_tick)
{
    g_autoptr(Playtest) test = start_under_test(which, game, (Start){0});
    test->spectrum.frames++;
    test->spectrum.frame_time = 0;
    g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
    tap(run, (Input){0, CONTROL(VIEW_RIGHT)}, 0);
    g_assert_cmpint(playthrough_state(run)->variables.view, ==, 1);
}

TEST_BOTH(playthrough, arrows_are_direct_whichever_keys_are_chosen)
{
    g_autofree Game *bare = plain(game);
    const Start start = {.from_cell = true, .cell = {20, 20, 0}};
    bare->cities[0].columns[20][21] = 1;
    for (KeyScheme scheme = KEY_SCHEME_ORIGINAL; scheme <= KEY_SCHEME_QAOP; scheme++) {
        g_autoptr(Playtest) test = start_under_test(which, bare, start);
        playtest_choose_keys(test, scheme);
        g_autoptr(Playthrough) run = playthrough_new(test, bare, &start);
        playthrough_set_cheats(run, CHEAT_STILL_ANTS);
        tap(run, (Input){0, CONTROL(UP)}, 3);
        assert_cell(object_cell(player(run)), ((Cell){21, 20, 1}));
        tap(run, (Input){0, CONTROL(DOWN)}, 5);
        run_ticks(run, 0, 4);
        assert_cell(object_cell(player(run)), start.cell);
        tap(run, (Input){0, CONTROL(VIEW_RIGHT)}, 1);
        g_assert_cmpint(playthrough_state(run)->variables.view, ==, 1);
        tap(run, (Input){0, CONTROL(UP)}, 2);
        assert_cell(object_cell(player(run)), ((Cell){20, 21, 0}));
        for (int turn = 0; turn < VIEW_COUNT; turn++) {
            run_frames(run, 3);
            playthrough_hold_input(run, (Input){0, CONTROL(VIEW_LEFT)});
            run_ticks(run, 0, 1);
            g_assert_cmpint(playthrough_state(run)->variables.view, ==, (1 - turn) & 3);
        }
        const KeyChoice choice = playthrough_progress(run).keys;
        tap(run, (Input){.modern_keys = KEY_BIT(choice.keys[ACTION_THROW])}, 4);
        g_assert_cmpint(playthrough_state(run)->variables.ammo.low, ==, game->levels.ammo - 1);
    }
}

TEST_BOTH(playthrough, a_throw_answers_ready_without_throwing)
{
    g_autofree Game *bare = plain(game);
    const Start start = {.from_cell = true, .cell = {20, 20, 0}};
    for (KeyScheme scheme = KEY_SCHEME_ORIGINAL; scheme <= KEY_SCHEME_QAOP; scheme++) {
        g_autoptr(Playtest) test = start_under_test(which, bare, start);
        playtest_choose_keys(test, scheme);
        g_autoptr(Playthrough) run = playthrough_new(test, bare, &start);
        run_ticks(run, 0, 1);
        playthrough_hold(run, KEY_BIT(KEY_1));
        run_frames(run, 20);
        playthrough_hold(run, 0);
        for (int thrown = 0; thrown <= 1; thrown++) {
            tap(run, (Input){0, CONTROL(THROW)}, thrown ? 0 : 1000);
            g_assert_cmpint(count_marks(run, MARK_APPEARED), ==, 2);
            g_assert_cmpint(playthrough_state(run)->variables.ammo.low, ==,
                            game->levels.ammo - thrown);
        }
    }
}

TEST_BOTH(playthrough, an_edit_is_there_on_the_next_tick_and_after_a_rewind)
{
    g_autoptr(Playthrough) run = begin(which, game, (Start){0});
    g_autofree Game *edited = plain(game);
    g_autoptr(Playtest) ahead = g_new(Playtest, 1);
    run_frames(run, 23);
    playthrough_edit(run, edited);
    playthrough_foresee(run, ahead);
    g_assert_true(memcmp(ahead->spectrum.memory + SCREEN_ADDRESS,
                         machine(run)->memory + SCREEN_ADDRESS, SCREEN_BITMAP_SIZE) != 0);
    for (int pass = 0; pass < 2; pass++) {
        City city;
        run_ticks(run, 0, 2);
        read_running_city(machine(run), &city);
        g_assert_cmpmem(&city, sizeof city, &edited->cities[0], sizeof city);
        playthrough_seek(run, playthrough_progress(run).first_frame + 3);
    }
    g_assert_false(playthrough_progress(run).outdated);
    edited->levels.ammo++;
    playthrough_edit(run, edited);
    g_assert_cmpint(playthrough_progress(run).outdated, ==, game->engine == ENGINE_ORIGINAL);
}

/* Random keys, cheats and edits, for a frame. */
static void play_wildly(Playthrough *run, Game *game, GRand *random)
{
    static const SpectrumKey keys[] = {KEY_V, KEY_V, KEY_C, KEY_M, KEY_G, KEY_P};
    if (g_rand_int_range(random, 0, 5) == 0)
        playthrough_hold(run, KEY_BIT(keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))]));
    if (g_rand_int_range(random, 0, 40) == 0)
        playthrough_set_cheats(run, CHEAT_ENERGY | g_rand_int_range(random, 0, 16));
    if (g_rand_int_range(random, 0, 40) == 0) {
        game->cities[0].columns[125][g_rand_int_range(random, 50, 70)] ^= 2;
        playthrough_edit(run, game);
    }
    run_frames(run, 1);
}

TEST_BOTH(playthrough, rewinds_to_any_frame_exactly)
{
    enum { FRAMES = 300, EVERY = 13 };
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    g_autoptr(Playthrough) run = begin(which, game, (Start){0});
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    for (int pass = 0; pass < 2; pass++) {
        for (int frame = 0; frame < FRAMES; frame++) {
            play_wildly(run, edited, random);
            if (frame % EVERY == 0)
                g_ptr_array_add(seen, spectrum_copy(machine(run)));
        }
        for (guint i = seen->len; i-- > 0;) {
            const Spectrum *then = seen->pdata[i];
            playthrough_seek(run, then->frames);
            g_assert_cmpuint(spectrum_time(machine(run)), ==, spectrum_time(then));
            g_assert_cmpmem(machine(run)->memory, MEMORY_SIZE, then->memory, MEMORY_SIZE);
        }
        /* The second pass branches off from the middle of the first. */
        g_ptr_array_set_size(seen, seen->len / 2);
        playthrough_seek(run, ((Spectrum *)seen->pdata[seen->len - 1])->frames);
    }
}

TEST(playthrough, rewinds_a_128k_with_its_banks_and_their_edits)
{
    /* Pages each bank in turn, changes a byte of it, and gives that to the sound chip. */
    static const uint8_t code[] = {0x1C, 0x7B, 0xE6, 0x1F, 0x01, 0xFD, 0x7F, 0xED, 0x79,
                                   0x34, 0x06, 0xC0, 0xED, 0xA3, 0xCB, 0xE4, 0xCB, 0xAC,
                                   0xCB, 0x9C, 0x06, 0x00, 0x10, 0xFE, 0x18, 0xE6};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Spectrum) spectrum = spectrum_new_model(test_rom(TEST_ROM_OPENSE), SPECTRUM_128K);
    memcpy(spectrum->memory + 0x8000, code, sizeof code);
    spectrum->cpu = (Z80){.pc = 0x8000, .hl = 0xD000};
    g_autoptr(Timeline) timeline = timeline_new(spectrum);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    for (int step = 0; step < 20; step++) {
        spectrum_run_frames(spectrum, NULL, 11);
        timeline_note_run(timeline, spectrum);
        g_ptr_array_add(seen, spectrum_copy(spectrum));
        spectrum_run(spectrum, NULL, NO_STOPS, 1000);
        g_autoptr(Spectrum) before = spectrum_copy(spectrum);
        spectrum_bank(spectrum, step % BANK_COUNT)[g_rand_int_range(random, 0x3000, BANK_SIZE)]++;
        timeline_note_pokes(timeline, spectrum, before);
    }
    for (guint i = 0; i < seen->len; i++) {
        const Spectrum *then = seen->pdata[i];
        timeline_seek(timeline, then->frames, spectrum);
        g_assert_cmpmem(spectrum, sizeof *spectrum, then, sizeof *then);
    }
    g_assert_cmpint(spectrum->ay.registers[0], >, 0);
}

static size_t heap_in_use(void)
{
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
    size_t __sanitizer_get_current_allocated_bytes(void);
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks;
#endif
}

TEST(playthrough, keeps_five_minutes_in_under_64_mb)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    const size_t heap_before = heap_in_use();
    g_autoptr(Timeline) timeline = timeline_new(spectrum);
    while (spectrum->frames++ < 50 * 60 * 20) {
        for (int address = RAM_START; address < MEMORY_SIZE; address += 1024)
            spectrum->memory[address]++;
        timeline_note_run(timeline, spectrum);
    }
    /* Even when all of its RAM keeps changing, a 48K costs less than its 64 KB each time. A quick
     * save may hold as much again. */
    const size_t size = heap_in_use() - heap_before;
    g_assert_cmpuint(size, >, TIMELINE_COPIES * RAM_SIZE);
    g_assert_cmpuint(size, <, TIMELINE_COPIES * MEMORY_SIZE);
    g_assert_cmpuint(timeline_last_frame(timeline) - timeline_first_frame(timeline), >,
                     50 * 60 * 5);
    g_assert_cmpuint(timeline_last_frame(timeline) - timeline_first_frame(timeline), <=,
                     TIMELINE_COPIES * TIMELINE_COPY_FRAMES);
}

/* A pad's Start pauses play, and anywhere else it answers the screen. */
TEST_BOTH(playthrough, is_not_in_play_at_the_title_nor_when_wound_back_to_it)
{
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher_under_test(which), game_under_test(which), game,
                                 &(Start){0}, STAGE_TITLE, test, NULL));
    g_autoptr(Playthrough) run = playthrough_new_at_title(test, game);
    run_frames(run, 2);
    const Progress title = playthrough_progress(run);
    g_assert_false(title.in_play);
    for (int taps = 0; !playthrough_progress(run).in_play; taps++) {
        g_assert_cmpint(taps, <, 100);
        playthrough_hold(run, taps % 2 ? 0 : KEY_BIT(KEY_B));
        run_frames(run, 25);
    }
    playthrough_seek(run, title.frame);
    run_frames(run, 2);
    g_assert_false(playthrough_progress(run).in_play);
}

TEST_BOTH(playthrough, a_quick_save_outlasts_a_rewind)
{
    g_autoptr(Playthrough) run = begin(which, game, (Start){0});
    run_ticks(run, KEY_BIT(KEY_V), 5);
    playthrough_quick_save(run);
    g_autoptr(Spectrum) saved = spectrum_copy(machine(run));
    playthrough_seek(run, 0);
    run_ticks(run, KEY_BIT(KEY_M), 2);
    g_assert_cmpuint(playthrough_progress(run).steps, ==, 3);
    playthrough_quick_load(run);
    g_assert_cmpuint(playthrough_progress(run).steps, ==, 6);
    g_assert_cmpmem(machine(run)->memory, MEMORY_SIZE, saved->memory, MEMORY_SIZE);
}

TEST_BOTH(playthrough, the_trail_has_falls_grenades_and_bites)
{
    g_autofree Game *edited = plain(game);
    g_autoptr(Playthrough) run = begin(which, edited, (Start){.from_cell = true, {64, 64, 6}});
    playthrough_set_cheats(run, CHEAT_STILL_ANTS | CHEAT_ENERGY);
    run_ticks(run, KEY_BIT(KEY_G), 1);
    run_ticks(run, 0, 25);
    int bursts = 0;
    for (guint i = 0; i < playthrough_trail(run)->len; i++)
        bursts += trail_step(playthrough_trail(run), i)->burst;
    g_assert_cmpint(bursts, ==, 1);

    run_ticks(run, KEY_BIT(KEY_V), 1);
    run_ticks(run, 0, 10);
    g_assert_cmpint(count_marks(run, MARK_FALL), ==, 1);
    g_assert_cmpint(count_marks(run, MARK_BITE), ==, 0);

    /* A block in one's own cell bites as an ant does. */
    const Cell cell = object_cell(player(run));
    city_set_block(&edited->cities[0], cell.x, cell.y, cell.z, true);
    playthrough_edit(run, edited);
    run_ticks(run, 0, 3);
    g_assert_cmpint(count_marks(run, MARK_BITE), ==, 1);
    g_assert_cmpint(count_marks(run, MARK_APPEARED), ==, 1);
}

TEST_BOTH(playthrough, cheats_last_while_they_are_on)
{
    g_autofree Game *edited = plain(game);
    edited->cities[0].columns[65][64] = 2; /* a roof, or the grenade would climb */
    g_autoptr(Playthrough) run = begin(which, edited, (Start){.from_cell = true, {64, 65, 0}});
    playthrough_set_cheats(run, CHEAT_TIME | CHEAT_ENERGY | CHEAT_AMMO | CHEAT_STILL_ANTS);
    const State before = *playthrough_state(run);
    run_ticks(run, KEY_BIT(KEY_S), 1); /* at the tower, so that it goes off underfoot */
    run_ticks(run, 0, 20);
    const State *state = playthrough_state(run);
    g_assert_cmpint(count_marks(run, MARK_BLOWN_UP), ==, 1);
    g_assert_cmpint(state->variables.player_energy.low, ==, game->levels.energy);
    g_assert_cmpint(state->variables.ammo.low, ==, game->levels.ammo);
    g_assert_cmpint(state->variables.time.low, ==, game->levels.time & 0xFF);
    g_assert_cmpint(state->variables.ticks_left, ==, TICKS_UNLIMITED);
    for (int ant = OBJECT_FIRST_ANT; ant < OBJECT_COUNT; ant++)
        assert_cell(object_cell(&state->objects[ant]), object_cell(&before.objects[ant]));

    playthrough_set_cheats(run, 0);
    run_ticks(run, 0, 6);
    g_assert_cmpint(state->variables.time.low, ==, (game->levels.time - 2) & 0xFF);
    g_assert_cmpuint(cell_number(object_cell(&state->objects[OBJECT_FIRST_ANT])), !=,
                     cell_number(object_cell(&before.objects[OBJECT_FIRST_ANT])));
}

TEST_BOTH(playthrough, another_try_starts_from_the_same_cell)
{
    g_autofree Game *edited = plain(game);
    const Cell cell = {64, 64, 6};
    g_autoptr(Playthrough) run = begin(which, edited, (Start){.from_cell = true, cell});
    run_ticks(run, 0, 1);
    for (int frames = 0; count_marks(run, MARK_APPEARED) < 2; frames += 10) {
        g_assert_cmpint(frames, <, 1500);
        playthrough_hold(run, frames % 40 ? 0 : KEY_BIT(KEY_1));
        run_frames(run, 10);
    }
    assert_cell(object_cell(player(run)), cell);
}

TEST_BOTH(playthrough, follows_a_script_until_a_key_is_pressed)
{
    g_autofree Game *edited = plain(game);
    g_autoptr(Playthrough) run = begin(which, edited, (Start){.from_cell = true, {20, 40, 0}});
    g_autoptr(GArray) script = g_array_new(FALSE, FALSE, sizeof(KeySet));
    for (int i = 0; i < 20; i++)
        g_array_append_vals(script, &(KeySet){i == 1 ? 0 : KEY_BIT(KEY_V)}, 1);
    playthrough_follow(run, script);
    run_ticks(run, 0, 5);
    g_assert_cmpint(object_cell(player(run)).y, ==, 36);
    playthrough_seek(run, 0);
    run_ticks(run, 0, 3);
    g_assert_cmpint(object_cell(player(run)).y, ==, 38);
    g_assert_true(playthrough_progress(run).following);
    run_ticks(run, KEY_BIT(KEY_Z), 3);
    g_assert_false(playthrough_progress(run).following);
    g_assert_cmpint(object_cell(player(run)).y, ==, 38);
}

TEST(playthrough, loads_from_real_pulses)
{
    GameFile *file = game_under_test(GAME_STARTER);
    g_autoptr(Spectrum) listening = g_new(Spectrum, 1);
    g_assert_true(
        launcher_listen(launcher_under_test(GAME_STARTER), SPECTRUM_48K, listening, NULL));
    g_autoptr(Playthrough) run =
        playthrough_new_loading(listening, game_file_game(file),
                                loading_insert(game_file_tape(file), TAPE_LOAD_PULSES, NULL));
    int seconds = 0;
    for (double loaded = 0; playthrough_progress(run).loading; seconds++) {
        g_assert_cmpfloat(playthrough_progress(run).loaded, >=, loaded);
        g_assert_cmpint(seconds, <, 400);
        loaded = playthrough_progress(run).loaded;
        playthrough_run(run, NULL, SPECTRUM_HZ, RUN_ON);
    }
    g_assert_cmpint(seconds, >, 90);
    for (int press = 0; playthrough_progress(run).steps < 5; press++) {
        g_assert_cmpint(press, <, 100);
        playthrough_hold(run, press % 4 ? 0 : KEY_BIT(KEY_G));
        run_frames(run, 10);
    }
    g_assert_cmphex(player(run)->base, ==, FRAME_GIRL);
}

TEST_BOTH(playthrough, fuse_plays_the_recording_to_its_end)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    g_autoptr(Playthrough) run = begin(which, game, (Start){0});
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int frame = 0; frame < 300; frame++) {
        play_wildly(run, edited, random);
        if (frame == 150)
            playthrough_seek(run, machine(run)->frames - 70);
    }
    /* Fuse waits in a dialog at the very end, so it is asked at the last tick but one. */
    playthrough_set_cheats(run, CHEAT_ENERGY);
    run_ticks(run, KEY_BIT(KEY_V), 8);
    const Variables at = playthrough_state(run)->variables;
    g_autofree char *expected = g_strdup_printf("\n0x%x\n", player(run)->x << 8 | player(run)->y);
    g_autofree char *commands = g_strdup_printf(
        "breakpoint 0x8014 if [0xb437] == %d && [0xb435] == %d && [0xb42b] == %d\ncommands 1\n"
        "print [0xb480] * 256 + [0xb481]\nexit 0\nend",
        at.time.low, at.divider, at.random[3]);
    run_ticks(run, 0, 1);

    g_autoptr(GBytes) rzx = timeline_record(playthrough_timeline(run), NULL, NULL);
    g_autofree char *path = test_scratch_path("run.rzx");
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(rzx, NULL), g_bytes_get_size(rzx), NULL));
    const TestRom last = which == GAME_STARTER ? TEST_ROM_OPENSE : TEST_ROM_SINCLAIR;
    for (TestRom users = TEST_ROM_OPENSE; users <= last && !g_test_failed() && test_rom(users);
         users++) {
        g_autofree char *output = test_fuse(path, test_rom(users), commands, NULL);
        if (output && (!strstr(output, expected) || strstr(output, "error")))
            g_test_fail_printf("expected %s, but Fuse said %s", expected, output);
    }
}
