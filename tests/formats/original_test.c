#include "formats/basic/in_memory.h"
#include "formats/campaign.h"
#include "formats/edits.h"
#include "formats/game_tape/layout.h"
#include "formats/original/original.h"
#include "playtest/playtest.h"
#include "render/game_view.h"
#include "spectrum/screen.h"
#include "support/expected_view.h"
#include "support/test.h"

static TapeLayout *layout_of(GBytes *bytes)
{
    TapeLayout *layout = g_new(TapeLayout, 1);
    const Tape tape = tape_from_bytes(bytes);
    g_assert_true(tape_layout_find(layout, &tape, OPEN_STRICT, NULL));
    return layout;
}

static void assert_city(const GameFile *file, int blocks, const char *sha256)
{
    const City *city = &game_file_game(file)->cities[0];
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const uint8_t *)city, sizeof *city);
    g_assert_cmpint(city_count_blocks(city), ==, blocks);
    g_assert_true(g_str_has_prefix(sum, sha256));
}

TEST(original, is_read_without_its_ants)
{
    g_autoptr(GameFile) two = sample_file(SAMPLE_TWO_FILE), one = sample_file(SAMPLE_ONE_BLOCK);
    if (!two || !one)
        return;
    assert_city(two, 5554, "5d3598477c4bf7995ed315bf3595cb35");
    assert_city(one, 5560, "6c7d17de826cd68e985001ad507aa0af");
    Levels levels = game_file_game(two)->levels;
    g_assert_cmpint(levels.time, ==, 1001);
    g_assert_cmpint(levels.start.x << 8 | levels.start.y, ==, 57 << 8 | 132);
    g_assert_cmpint(levels.ant_period, ==, 0);
    levels.ant_period = 2;
    g_assert_cmpmem(&levels, sizeof levels, &game_file_game(one)->levels, sizeof levels);
    g_assert_null(game_file_lock_reason(two, PART_ALL));
}

TEST(original, blocks_on_an_ants_cell_and_the_last_cell_are_in_the_game)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_TWO_FILE);
    if (!file)
        return;
    g_autofree Game *game = game_copy(file);
    memset(&game->cities[0], 0, sizeof game->cities[0]);
    city_set_block(&game->cities[0], 54, 81, 0, true);
    city_set_block(&game->cities[0], 127, 127, 5, true);
    g_autoptr(GBytes) tape = must_build(file, game, TAPE_TAP);
    g_autofree TapeLayout *layout = layout_of(tape);
    g_assert_cmpint(layout->files[ROLE_CODE].header.size, ==, 32768);
    g_assert_cmpuint(g_bytes_get_size(tape), ==, g_bytes_get_size(game_file_tape(file)) + 1);

    /* By now the ants have left for their homes, each with one bit. */
    g_autoptr(GameFile) saved = test_open(tape);
    g_autoptr(Playtest) test = playtest_new(saved, NULL, NULL, &(Start){0}, NULL);
    const City *running = (const City *)(test->spectrum.memory + 0xC000);
    g_assert_true(city_has_block(running, 54, 81, 0) && city_has_block(running, 127, 127, 5));
    g_assert_cmpint(city_count_blocks(running), ==, 2 + ANT_COUNT);
}

TEST(original, random_block_pictures_are_what_its_code_draws)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_TWO_FILE);
    g_autoptr(Playtest) test = file ? playtest_new(file, NULL, NULL, &(Start){0}, NULL) : NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int round = 0; test && round < 24; round++) {
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, PART_BLOCKS, random);
        g_assert_true(playtest_edit(test, game, PART_BLOCKS, NULL));
        State state = playtest_state(test);
        state.variables.view = round % VIEW_COUNT;
        state.variables.origin_x = state.variables.origin_y = 170 + round;
        playtest_set_state(test, &state);
        g_assert_true(playtest_draw(test));
        g_autoptr(Picture) picture = game_view_picture(game, &state.variables, state.objects);
        int ink = 0;
        for (int y = 0; y < GAME_VIEW_HEIGHT; y++)
            for (int x = 0; x < GAME_VIEW_WIDTH; x++) {
                int offset = screen_bitmap_offset((x + GAME_VIEW_X) / 8, y + GAME_VIEW_Y);
                bool drawn = test->spectrum.memory[SCREEN_ADDRESS + offset] << x % 8 & 0x80;
                g_assert_cmpint(drawn, ==, (picture->pixels[y * GAME_VIEW_WIDTH + x] & 0xFF) == 0);
                ink += drawn;
            }
        g_assert_cmpint(ink, >, 100);
    }
}

TEST(original, tweaks_change_seven_bytes_and_the_title_is_the_tapes_name)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_TWO_FILE);
    if (!file)
        return;
    g_autofree Game *game = game_copy(file);
    game->levels.tweaks = TWEAK_TURN_KEYS | TWEAK_ROOF_JUMP | TWEAK_PARALYSE;
    g_assert_true(wording_set(&game->wording, WORDING_TITLE, "Ten £etter", NULL));
    g_autoptr(GBytes) tape = must_build(file, game, TAPE_TAP);
    g_autofree TapeLayout *before = layout_of(game_file_tape(file)), *after = layout_of(tape);
    static const int pokes[][2] = {{32895, 12}, {32897, 4}, {32905, 8},  {35105, 7},
                                   {34068, 1},  {34754, 0}, {34758, 255}};
    for (size_t i = 0; i < G_N_ELEMENTS(pokes); i++)
        before->memory.bytes[pokes[i][0]] = pokes[i][1];
    g_assert_cmpmem(&before->memory, MEMORY_SIZE, &after->memory, MEMORY_SIZE);
    g_assert_cmpmem(g_bytes_get_region(tape, 1, 4, 10), 10, "Ten `etter", 10);

    g_assert_true(wording_set(&game->wording, WORDING_TITLE, "Elevenchars", NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(game_file_accepts(file, game, &error));
    assert_cause(error, "10 letters");
}

TEST(original, what_cannot_be_understood_is_locked_and_kept)
{
    g_autoptr(GBytes) plain = sample_tape(SAMPLE_ONE_BLOCK);
    if (!plain)
        return;
    g_autofree TapeLayout *layout = layout_of(plain);
    g_autoptr(GByteArray) program = basic_fetch(&layout->memory), array = bytes_copy(plain);
    const TapeBlock *block = &layout->files[ROLE_CODE].data_block;
    uint8_t *memory = array->data + block->flag + 1 - layout->code_address;
    BasicSpan spots;
    g_assert_true(basic_find_line(program, 1001, &spots));
    memory[ADDRESS_USUAL_PROGRAM + spots.start + 1] = 'x';
    memory[0x8206] = 0;
    memset(memory + 0x9000, 'A', 100);
    for (int address = 0x8000; address < 0x9000; address += 400)
        memory[address] ^= 0x55;
    array->data[block->end - 1] ^= tape_parity(array->data + block->flag, block->end - block->flag);

    g_autoptr(GBytes) poked = bytes_of(array);
    g_autoptr(GameFile) file = test_open(poked);
    g_autoptr(GBytes) same = must_build(file, NULL, TAPE_TZX);
    assert_same_bytes(same, poked);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (GameParts part = PART_CITY; part < PART_ALL; part <<= 1) {
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, part, random);
        bool is_locked = part & (PART_BLOCKS | PART_MESSAGES | PART_LEVELS);
        g_assert_cmpint(game_file_lock_reason(file, part) != NULL, ==, is_locked);
        g_assert_cmpint(game_file_accepts(file, game, NULL), !=, is_locked);
        g_assert_cmpint(game_file_give_parts(file, part, game, NULL), !=, is_locked);
    }
    g_assert_null(game_file_move_to_open(file, game_file_game(file), NULL));
}

static int room_of(const GameFile *file, const Game *game)
{
    int room;
    g_assert_true(game_file_levels_room(file, game, &room));
    return room;
}

/* Every story is as long as can be, and quotes, which take two bytes, use up the rest. */
static void fill_to_the_limit(const GameFile *file, Game *game)
{
    Rescue *rescues = game->levels.rescues;
    for (int i = 0; i < CLASSIC_RESCUE_COUNT; i++) {
        memset(rescues[i].story, 'a' + i, STORY_MAX_LENGTH);
        rescues[i].story[0] = '"';
    }
    int room = room_of(file, game);
    for (int i = 0; i <= room; i++) {
        g_assert_true(i < room || game_file_accepts(file, game, NULL));
        rescues[i % CLASSIC_RESCUE_COUNT].story[1 + i / CLASSIC_RESCUE_COUNT] = '"';
    }
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(room_of(file, game), ==, -1);
    g_assert_false(game_file_accepts(file, game, &error));
    assert_cause(error, "1 byte too large");
    rescues[0].story[1] = 'a';
}

TEST(campaign, each_kind_of_tape_plays_to_its_end_when_full)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (Sample sample = SAMPLE_TWO_FILE; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, PART_LEVELS, random);
        game->levels.rescue_count = CLASSIC_RESCUE_COUNT;
        game->screen.present = true;
        fill_to_the_limit(file, game);
        g_autoptr(GBytes) tape = must_build(file, game, TAPE_TAP);
        g_assert_true(campaign_play(TEST_ROM_SINCLAIR, tape, &game->levels));
        g_assert_true(sample != SAMPLE_TWO_FILE ||
                      campaign_play(TEST_ROM_OPENSE, tape, &game->levels));
    }
}

TEST(campaign, a_small_change_leaves_the_other_lines_alone)
{
    for (Sample sample = SAMPLE_TWO_FILE; sample <= SAMPLE_ONE_BLOCK; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        g_autofree Game *game = game_copy(file);
        game->levels.rescue_count = 1;
        memset(game->levels.rescues[0].story + 100, 0, STORY_MAX_LENGTH - 100);
        g_autoptr(GBytes) tape = must_build(file, game, TAPE_TAP);
        g_autofree TapeLayout *before = layout_of(game_file_tape(file)), *after = layout_of(tape);
        g_autoptr(GByteArray) old = basic_fetch(&before->memory), new = basic_fetch(&after->memory);
        g_autoptr(GString) changed = g_string_new(NULL);
        for (BasicSpan line = {0}, other; basic_next_line(old, &line);)
            if (!basic_find_line(new, basic_line_number(old, line), &other) ||
                other.end - other.start != line.end - line.start ||
                memcmp(new->data + other.start, old->data + line.start, line.end - line.start) != 0)
                g_string_append_printf(changed, "%d ", basic_line_number(old, line));
        g_assert_cmpstr(changed->str, ==, "10 1000 3620 ");
        g_assert_true(campaign_play(TEST_ROM_SINCLAIR, tape, &game->levels));
    }
}
