#include "playtest/foreign_basic.h"

#include "formats/original/original.h"
#include "zx/system_variables.h"

enum {
    FLAG_128K_BASIC = 0x10,
    SWAP_ROUTINES = 0x5B00, /* of 128K BASIC */
    SWAP_PORT_AT = 3,
    SWAP_ROUTINES_END = 0x5B58,
    ROM_INTERRUPT = 0x38,
    WORKSPACE_CHANNEL_AT = 10, /* which, unlike the keyboard's, BASIC never sets again */
    SINCLAIR_ADD_CHAR = 0x0F81,
    CALL_OPCODE = 0xCD,
    CALL_SIZE = 3
};

/* What each ROM has on the stack while it runs a program, and while that is in a USR. */
static const struct {
    uint16_t after_program, after_usr;
} returns[] = {[FOREIGN_SINCLAIR] = {0x1303, 0x3365},
               [FOREIGN_OPENSE] = {0x1301, 0x336C},
               [FOREIGN_SINCLAIR_128K] = {.after_usr = 0x3365}};

static bool is_own(ForeignBasic basic, const Spectrum *spectrum)
{
    return spectrum->memory[returns[basic].after_program - CALL_SIZE] == CALL_OPCODE;
}

/* It keeps a routine that pages in RAM, which begins by loading BC with the port. */
static bool is_in_128k_basic(const Spectrum *spectrum)
{
    return spectrum->model == SPECTRUM_128K && (spectrum->memory[SYSTEM_FLAGS] & FLAG_128K_BASIC) &&
           spectrum_peek_word(spectrum, SWAP_ROUTINES + SWAP_PORT_AT) == PAGING_PORT;
}

ForeignBasic foreign_basic_of(const Spectrum *spectrum)
{
    const uint16_t bottom =
        spectrum_peek_word(spectrum, spectrum_peek_word(spectrum, SYSTEM_ERR_SP));
    const bool has_editor = spectrum->model == SPECTRUM_128K && rom_has_128k_editor(&spectrum->rom);
    if (is_in_128k_basic(spectrum))
        return has_editor ? FOREIGN_NONE : FOREIGN_SINCLAIR_128K;
    if (has_editor && !(spectrum->paging & PAGING_48K_ROM))
        return FOREIGN_NONE;
    for (ForeignBasic basic = FOREIGN_SINCLAIR; basic <= FOREIGN_OPENSE; basic++)
        if (bottom == returns[basic].after_program && !is_own(basic, spectrum))
            return basic;
    return FOREIGN_NONE;
}

bool foreign_basic_is_running(ForeignBasic basic, const Spectrum *spectrum)
{
    const Z80 *cpu = &spectrum->cpu;
    const uint16_t at = cpu->pc == ROM_INTERRUPT ? spectrum_peek_word(spectrum, cpu->sp) : cpu->pc;
    const bool is_swapping_roms =
        basic == FOREIGN_SINCLAIR_128K && at >= SWAP_ROUTINES && at < SWAP_ROUTINES_END;
    return basic != FOREIGN_NONE && (at < RAM_START || is_swapping_roms);
}

bool foreign_basic_resumes(ForeignBasic basic, const Spectrum *spectrum)
{
    return basic != FOREIGN_NONE && spectrum->cpu.pc == ROM_USR_RETURN &&
           spectrum_peek_word(spectrum, spectrum->cpu.sp) == returns[basic].after_usr;
}

bool foreign_basic_variables_loaded(const Spectrum *spectrum)
{
    const uint16_t channels = spectrum_peek_word(spectrum, SYSTEM_CHANS);
    return !is_own(FOREIGN_SINCLAIR, spectrum) &&
           spectrum_peek_word(spectrum, channels + WORKSPACE_CHANNEL_AT) == SINCLAIR_ADD_CHAR &&
           original_engine_ops.recognise((const Memory *)spectrum->memory);
}
