#include "spectrum/rom_loader.h"

#include "spectrum/tape_deck.h"
#include <string.h>

/* The routine ends with LD A,H, CP 1 and RET, with the parity of all that it read in H. */
enum { LOADER_CHECKS_PARITY = 0x05DF, LOADER_RETURNS = 0x05E2 };

bool rom_loader_is_in(const Spectrum *spectrum)
{
    static const uint8_t listening[] = {0xCD, 0xE7, 0x05}, ending[] = {0x7C, 0xFE, 0x01, 0xC9};
    return memcmp(spectrum->memory + ROM_LOADER_LISTENS, listening, sizeof listening) == 0 &&
           memcmp(spectrum->memory + LOADER_CHECKS_PARITY, ending, sizeof ending) == 0;
}

static void give_up(Z80 *cpu, uint8_t flags)
{
    cpu->f = flags;
    cpu->pc = LOADER_RETURNS;
}

/* The caller left the flag byte in A', and in F' carry to load (not verify) and zero if the block
 * has no flag byte. IX and DE are where and how much. */
static void load_block(Spectrum *spectrum, const uint8_t *bytes, size_t length)
{
    Z80 *cpu = &spectrum->cpu;
    bool loading = cpu->af_alt & Z80_CARRY, flag_seen = cpu->af_alt & Z80_ZERO;
    cpu->h = 0;
    cpu->b = 0xB0;
    for (size_t i = 0; i < length; i++) {
        cpu->l = bytes[i];
        cpu->h ^= bytes[i];
        if (!cpu->de) {
            cpu->pc = LOADER_CHECKS_PARITY;
            return;
        }
        if (loading && flag_seen)
            spectrum_poke(spectrum, cpu->ix, bytes[i]);
        else if (bytes[i] != (flag_seen ? spectrum->memory[cpu->ix] : cpu->af_alt >> 8)) {
            give_up(cpu, 0);
            return;
        }
        cpu->ix += flag_seen;
        cpu->de -= flag_seen;
        flag_seen = true;
    }
    cpu->b = 0;
    give_up(cpu, Z80_ZERO | Z80_HALF);
}

void rom_loader_serve(Spectrum *spectrum, TapeDeck *deck)
{
    size_t length;
    const uint8_t *bytes = tape_deck_take_block(deck, &length);
    if (bytes)
        load_block(spectrum, bytes, length);
    else
        tape_deck_play(deck);
}
