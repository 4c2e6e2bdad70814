#include "engine/rig.h"

#include "formats/game_tape/layout.h"
#include "formats/open/open_engine.h"
#include "game/attempt.h"
#include "game/font.h"
#include "game/message/check.h"
#include "playtest/keys.h"
#include "render/game_view.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"

void rig_quieten(Game *game)
{
    static const char *const texts[MESSAGE_COUNT + 1] = {
        [SAY_AMMO] = "{at 19,2}{ammo}",
        [SAY_PLAYER_ENERGY] = "{at 19,8}{energy}",
        [SAY_FRIEND_ENERGY] = "{at 19,14}{friend-energy}",
        [SAY_GRENADE_BURST] = "{noise}",
    };
    for (int number = 1; number <= MESSAGE_COUNT; number++)
        g_assert_true(message_bank_store_text(&game->messages, number,
                                              texts[number] ? texts[number] : "", NULL, NULL));
}

Game *rig_game(void)
{
    Game *game = g_new(Game, 1);
    test_plain_game(game);
    game->levels.pace = 0;
    game->levels.tweaks = 0;
    game->levels.camera = CAMERA_CLASSIC;
    game->levels.controls = KEY_SCHEME_ORIGINAL;
    rig_quieten(game);
    return game;
}

static void clear_column(City *city, Cell cell)
{
    if (city_contains(cell.x, cell.y))
        city->columns[cell.y][cell.x] = 0;
}

void rig_scatter_city(Game *game, GRand *random, double density)
{
    test_random_city(&game->cities[0], random, density);
    clear_column(&game->cities[0], game->levels.start);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        clear_column(&game->cities[0], game->levels.ant_homes[ant]);
}

void rig_scatter_art(Game *game, GRand *random)
{
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            for (int i = 0; i < SPRITE_COUNT; i++)
                sprite_set_pixel(&game->sprites[i], x, y, g_rand_int_range(random, 0, 4));
            for (int i = 0; i < BLOCK_PICTURE_COUNT && block_hexagon_contains(x, y); i++)
                sprite_set_pixel(&game->blocks[i], x, y, g_rand_int_range(random, 0, 2));
        }
    }
}

GBytes *rig_tape(const Game *game)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = game_file_new_open(game, &error);
    g_assert_no_error(error);
    GBytes *tape = game_file_build_tape(file, game_file_game(file), TAPE_TAP, &error);
    g_assert_no_error(error);
    return tape;
}

void rig_lend_font(Spectrum *spectrum)
{
    g_autofree Rom *changed = g_memdup2(&spectrum->rom, sizeof *changed);
    for (int code = ' '; code < LETTER_FIRST_GRAPHIC; code++)
        memcpy((uint8_t *)rom_glyph(changed, code), font_glyph(code), FONT_GLYPH_SIZE);
    spectrum_set_rom(spectrum, changed);
}

Spectrum *rig_load_version_1(TestRom rom)
{
    g_autoptr(GBytes) tape = test_version_1_tape();
    Spectrum *spectrum = test_spectrum_from_tape(rom, tape, ENGINE_START);
    if (!spectrum)
        return NULL;
    rig_lend_font(spectrum);
    rig_run_to(spectrum, ENGINE_AT_TITLE);
    return spectrum;
}

GBytes *rig_tape_with_chunk(const Game *game, size_t size, uint8_t flags)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(size);
    uint8_t *noise = g_malloc(size);
    for (size_t i = 0; i < size; i++)
        noise[i] = g_rand_int(random);
    g_autoptr(GBytes) bytes = g_bytes_new_take(noise, size);
    g_autoptr(GArray) carried = chunks_new();
    chunks_add(carried, &(Chunk){"NEXT", flags, 0, bytes});
    g_autoptr(Ram) ram = open_engine_lay(game, carried, NULL);
    return packed_tape_new(ram, game->wording.text[WORDING_TITLE], &game->screen, NULL);
}

Chunks *rig_chunks(GBytes *tape)
{
    g_autofree TapeLayout *layout = g_new0(TapeLayout, 1);
    const Tape blocks = tape_from_bytes(tape);
    g_assert_true(tape_layout_find(layout, &blocks, OPEN_STRICT, NULL));
    g_autoptr(Ram) ram =
        packed_tape_read(&blocks, layout->packed, layout->packed_count, &(LoadingScreen){0}, NULL);
    return store_read(ram);
}

Spectrum *rig_lay(const GameFile *file, uint8_t rom_byte)
{
    g_autofree Rom *rom = g_new(Rom, 1);
    memset(rom, rom_byte, sizeof *rom);
    Spectrum *spectrum = g_new(Spectrum, 1);
    g_assert_true(game_file_lay(file, game_file_game(file), rom, spectrum, NULL));
    rig_run_to(spectrum, ENGINE_AT_TITLE);
    return spectrum;
}

Spectrum *rig_load(const Game *game, TestRom rom)
{
    g_autoptr(GBytes) tape = rig_tape(game);
    return test_spectrum_from_tape(rom, tape, ENGINE_AT_TITLE);
}

void rig_run_to(Spectrum *spectrum, uint16_t address)
{
    spectrum_run(spectrum, NULL, STOPS(address, ENGINE_AT_TITLE, ENGINE_AT_ANY_KEY), RIG_BUDGET);
    g_assert_cmphex(spectrum->cpu.pc, ==, address);
}

void rig_press(Spectrum *spectrum, SpectrumKey key, uint16_t next)
{
    enum { LOOK_TSTATES = 2000 };
    spectrum->keys = KEY_BIT(key);
    const bool has_arrived = spectrum_run_to(spectrum, NULL, next, LOOK_TSTATES);
    spectrum->keys = 0;
    if (!has_arrived)
        rig_run_to(spectrum, next);
}

void rig_leave_ready(Spectrum *spectrum)
{
    rig_press(spectrum, KEY_A, ENGINE_AT_TICK);
}

void rig_leave_story(Spectrum *spectrum)
{
    rig_press(spectrum, KEY_A, ENGINE_AT_SET_UP);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    rig_leave_ready(spectrum);
}

Spectrum *rig_start(const Game *game)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    Spectrum *spectrum = rig_lay(file, 0);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    return spectrum;
}

bool rig_tick(Spectrum *spectrum, KeySet keys)
{
    spectrum->keys = keys;
    g_assert_true(
        spectrum_run(spectrum, NULL, STOPS(ENGINE_AT_TICK, ENGINE_AT_ATTEMPT_END), RIG_BUDGET));
    spectrum->keys = 0;
    return spectrum->cpu.pc == ENGINE_AT_TICK;
}

void rig_draw(Spectrum *spectrum, KeySet keys)
{
    spectrum->keys = keys;
    rig_run_to(spectrum, spectrum_peek_word(spectrum, ENGINE_DRAW + 1));
    rig_run_to(spectrum, spectrum_peek_word(spectrum, spectrum->cpu.sp));
}

void rig_say(Spectrum *spectrum, int number)
{
    spectrum->cpu.a = number;
    g_assert_true(spectrum_call(spectrum, NULL, ENGINE_PLAY_MESSAGE, RIG_BUDGET));
}

void rig_win(Spectrum *spectrum, int time)
{
    Object *objects = rig_objects(spectrum);
    objects[OBJECT_PLAYER].x = objects[OBJECT_FRIEND].x = 0;
    rig_variables(spectrum)->time = (Counter){time >> 8, time & 0xFF};
    rig_variables(spectrum)->divider = TICKS_PER_TIME_UNIT;
    g_assert_false(rig_tick(spectrum, 0));
}

Variables *rig_variables(Spectrum *spectrum)
{
    return (Variables *)(spectrum->memory + ADDRESS_VARIABLES);
}

Object *rig_objects(Spectrum *spectrum)
{
    return (Object *)(spectrum->memory + ADDRESS_OBJECTS);
}

void rig_assert_same_view(const Spectrum *a, const Spectrum *b)
{
    for (int y = GAME_VIEW_Y; y < GAME_VIEW_Y + GAME_VIEW_HEIGHT; y++) {
        const int row = SCREEN_ADDRESS + screen_bitmap_offset(GAME_VIEW_X / 8, y);
        g_assert_cmpmem(a->memory + row, GAME_VIEW_WIDTH / 8, b->memory + row, GAME_VIEW_WIDTH / 8);
    }
}

void rig_meddle(Spectrum *spectrum, const Game *game, int tick)
{
    enum { TICKS_IN_ONE_PLACE = 100, PLENTY = 20 };
    Variables *variables = rig_variables(spectrum);
    variables->ammo.low = variables->player_energy.low = variables->friend_energy.low = PLENTY;
    variables->time.high = 2;
    variables->ticks_left = TICKS_UNLIMITED;
    Object *objects = rig_objects(spectrum);
    if (objects[OBJECT_FRIEND].state == FRIEND_FOUND)
        objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
    if (tick % TICKS_IN_ONE_PLACE != TICKS_IN_ONE_PLACE - 1)
        return;

    /* By turns beside an ant, beside the friend, and at a spot that has nothing to do with them. */
    const int visit = tick / TICKS_IN_ONE_PLACE;
    Cell cell =
        object_cell(&objects[visit % 3 ? OBJECT_FIRST_ANT + visit % ANT_COUNT : OBJECT_FRIEND]);
    cell.x += visit % 3 == 2 ? 47 : 1;
    cell.z = g_bit_nth_msf(city_column(&game->cities[0], cell.x, cell.y), -1) + 1;
    object_move_to(&objects[OBJECT_PLAYER], cell);
    const Voxel origin = game_view_origin(variables->view, (Voxel){cell.x, cell.y, 0});
    variables->origin_x = coordinate_swap(origin.x);
    variables->origin_y = coordinate_swap(origin.y);
}

KeySet rig_wander(GRand *random, uint8_t tweaks)
{
    const struct {
        HeldKeys keys;
        int per_mille;
    } habits[] = {
        {HELD_V, 850},
        {HELD_C, 200},
        {HELD_TURN_UP(tweaks), 50},
        {HELD_TURN_DOWN(tweaks), 50},
        {HELD_S, 5},
        {HELD_D, 5},
        {HELD_F, 5},
        {HELD_G, 5},
        {HELD_P, 6},
        {HELD_ENTER, 6},
        {HELD_SPACE, 6},
        {HELD_0, 6},
    };
    HeldKeys held = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(habits); i++)
        if (g_rand_int_range(random, 0, 1000) < habits[i].per_mille)
            held |= habits[i].keys;
    return keys_from_held(held);
}

static bool shows_letter(const Spectrum *spectrum, int x, int row, uint8_t letter)
{
    const uint8_t *glyph = font_glyph(letter);
    for (int line = 0; line < FONT_GLYPH_SIZE; line++) {
        const uint8_t *at =
            spectrum->memory + SCREEN_ADDRESS + screen_bitmap_offset(x / 8, row * 8 + line);
        if ((uint8_t)((at[0] << 8 | at[1]) >> (8 - x % 8)) != glyph[line])
            return false;
    }
    return true;
}

static uint8_t letter_at(const Spectrum *spectrum, int x, int row)
{
    for (int letter = '!'; letter <= LETTER_LAST_ACCENTED; letter++)
        if ((letter < LETTER_FIRST_GRAPHIC || letter >= LETTER_FIRST_ACCENTED) &&
            shows_letter(spectrum, x, row, letter))
            return letter;
    return 0;
}

char *rig_read_row(const Spectrum *spectrum, int row)
{
    GString *text = g_string_new(NULL);
    for (int x = 0; x <= SCREEN_WIDTH - 8;) {
        const uint8_t letter = letter_at(spectrum, x, row);
        if (letter)
            g_string_append_unichar(text, charset_to_unicode(letter));
        else if (text->len && text->str[text->len - 1] != ' ')
            g_string_append_c(text, ' ');
        x += letter ? 8 : 4;
    }
    return g_strchomp(g_string_free(text, FALSE));
}
