#include "formats/open/stored.h"

#include "game/attempt.h"
#include "game/sprite_edit/figure_edit.h"

Cell stored_cell(Position position)
{
    return (Cell){coordinate_swap(position.x), coordinate_swap(position.y), position.z};
}

/* The engine prints a code that is not a letter as a question mark. */
bool stored_text(char *text, size_t max_length, const uint8_t *codes, size_t size,
                 Alphabet alphabet)
{
    const size_t length = strnlen((const char *)codes, size);
    for (size_t i = 0; i < MIN(length, max_length); i++)
        text[i] = alphabet_has(alphabet, codes[i]) ? codes[i] : '?';
    return length <= max_length && memcmp(text, codes, length) == 0;
}

bool stored_wording(Wording *wording, const uint8_t *codes, size_t size, Alphabet alphabet)
{
    wording_set_defaults(wording);
    bool is_exact = true;
    size_t at = 0;
    for (WordingKey key = 0; key < WORDING_COUNT && at < size; key++) {
        memset(wording->text[key], 0, sizeof wording->text[key]);
        is_exact &= stored_text(wording->text[key], wording_max_length(key), codes + at, size - at,
                                alphabet);
        at += strnlen((const char *)codes + at, size - at) + 1;
    }
    return is_exact && at >= size;
}

void stored_blocks(Sprite blocks[BLOCK_PICTURE_COUNT], const uint8_t *bytes)
{
    memcpy(blocks, bytes, BLOCK_PICTURE_COUNT * sizeof *blocks);
    for (Sprite *block = blocks; block < blocks + BLOCK_PICTURE_COUNT; block++)
        sprite_hold_to_hexagon(block);
}

bool stored_levels_limit(Levels *levels)
{
    const uint8_t count = levels->rescue_count, tweaks = levels->tweaks;
    levels->rescue_count = CLAMP(count, 1, RESCUE_MAX_COUNT);
    levels->tweaks &= TWEAK_TURN_KEYS | TWEAK_ROOF_JUMP | TWEAK_PARALYSE;
    bool is_exact = levels->rescue_count == count && levels->tweaks == tweaks;
    for (LevelChoice choice = 0; choice < LEVEL_CHOICE_COUNT; choice++)
        if (levels_choice(levels, choice) >= level_choice_count(choice)) {
            levels_set_choice(levels, choice, 0);
            is_exact = false;
        }
    return is_exact;
}
