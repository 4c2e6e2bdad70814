#include "formats/edits.h"

#include "game/abilities.h"
#include "game/charset.h"
#include "game/message/check.h"
#include "support/test.h"

static void fill(void *bytes, size_t size, GRand *random)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = g_rand_int(random);
}

/* Quotes, colons and all. */
static void random_text(char *field, size_t size, int longest, GRand *random)
{
    int length = g_rand_int_range(random, 0, longest + 1);
    memset(field, 0, size);
    for (int i = 0; i < length; i++)
        field[i] = g_rand_int_range(random, i == 0 || i == length - 1 ? '!' : ' ', 0x80);
}

static Cell random_cell(GRand *random, int side)
{
    return (Cell){g_rand_int_range(random, 0, side), g_rand_int_range(random, 0, side),
                  g_rand_int_range(random, 0, CITY_HEIGHT + 1)};
}

static void random_levels(Levels *levels, EngineKind engine, GRand *random)
{
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        LevelRange range = level_number_range(number);
        if (number == LEVEL_RESCUES)
            range.highest = CLASSIC_RESCUE_COUNT;
        if (number != LEVEL_PACE || engine == ENGINE_OPEN)
            levels_set_number(levels, number,
                              g_rand_int_range(random, range.lowest, range.highest + 1));
    }
    for (LevelChoice choice = 0; choice < LEVEL_CHOICE_COUNT; choice++)
        if (engine_abilities(engine)->has_choices)
            levels_set_choice(levels, choice,
                              g_rand_int_range(random, 0, level_choice_count(choice)));
    levels->tweaks = g_rand_int_range(random, 0, 8);
    levels->start = random_cell(random, 2 * CITY_SIDE);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        levels->ant_homes[ant] = random_cell(random, CITY_SIDE);
    for (int i = 0; i < CLASSIC_RESCUE_COUNT; i++) {
        Rescue *rescue = &levels->rescues[i];
        random_text(rescue->story, sizeof rescue->story, STORY_MAX_LENGTH, random);
        Cell spots[SPOTS_PER_RESCUE];
        for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
            spots[spot] = random_cell(random, CITY_SIDE);
        const int most = i ? SPOTS_PER_RESCUE : engine_abilities(engine)->first_rescue_spots;
        rescue_set_spots(rescue, spots, g_rand_int_range(random, 1, most + 1));
    }
}

static void random_blocks(Sprite blocks[BLOCK_PICTURE_COUNT], GRand *random)
{
    for (int i = 0; i < BLOCK_PICTURE_COUNT * SPRITE_SIDE * SPRITE_SIDE; i++) {
        int x = i % SPRITE_SIDE, y = i / SPRITE_SIDE % SPRITE_SIDE;
        if (block_hexagon_contains(x, y))
            sprite_set_pixel(&blocks[i / SPRITE_SIDE / SPRITE_SIDE], x, y,
                             g_rand_boolean(random) ? PIXEL_PAPER : PIXEL_INK_UNMASKED);
    }
}

static void random_messages(MessageBank *bank, GRand *random)
{
    for (int count = 0; count < 4; count++) {
        g_autofree char *text =
            g_strdup_printf("{at %d,2}%0*d{note 3}", g_rand_int_range(random, 1, 12),
                            g_rand_int_range(random, 1, 60), count);
        g_assert_true(message_bank_store_text(bank, g_rand_int_range(random, 1, MESSAGE_COUNT + 1),
                                              text, NULL, NULL));
    }
}

void edit_at_random(Game *game, GameParts parts, GRand *random)
{
    if (parts & PART_CITY)
        test_random_city(&game->cities[0], random, g_rand_int_range(random, 0, 5) / 4.0);
    if (parts & PART_SPRITES)
        fill(game->sprites, sizeof(Sprite[SPRITE_COUNT]), random);
    if (parts & PART_BLOCKS)
        random_blocks(game->blocks, random);
    if (parts & PART_MESSAGES)
        random_messages(&game->messages, random);
    if (parts & PART_LEVELS)
        random_levels(&game->levels, game->engine, random);
    bool is_open = game->engine == ENGINE_OPEN;
    for (WordingKey key = 0; parts & PART_WORDING && key < WORDING_COUNT; key++)
        if (is_open || key == WORDING_TITLE)
            random_text(game->wording.text[key], sizeof game->wording.text[key],
                        is_open ? wording_max_length(key) : 10, random);
    if (parts & PART_SCREEN) {
        game->screen = (LoadingScreen){g_rand_boolean(random)};
        fill(game->screen.bytes, game->screen.present ? SCREEN_FILE_SIZE : 0, random);
    }
}
