#include "playtest/foreign_basic.h"

#include "formats/shared_parts.h"

enum {
    SYSTEM_ERR_SP = 0x5C3D,
    SYSTEM_CHANS = 0x5C4F,
    ROM_INTERRUPT = 0x38,
    WORKSPACE_CHANNEL_AT = 10, /* which, unlike the keyboard's, BASIC never sets again */
    SINCLAIR_ADD_CHAR = 0x0F81,
    CALL_OPCODE = 0xCD,
    CALL_SIZE = 3
};

/* What each ROM has on the stack while it runs a program, and while that is in a USR. */
static const struct {
    uint16_t after_program, after_usr;
} returns[] = {[FOREIGN_SINCLAIR] = {0x1303, 0x3365}, [FOREIGN_OPENSE] = {0x1301, 0x336C}};

static bool is_own(ForeignBasic basic, const Spectrum *spectrum)
{
    return spectrum->memory[returns[basic].after_program - CALL_SIZE] == CALL_OPCODE;
}

ForeignBasic foreign_basic_of(const Spectrum *spectrum)
{
    const uint16_t bottom =
        spectrum_peek_word(spectrum, spectrum_peek_word(spectrum, SYSTEM_ERR_SP));
    for (ForeignBasic basic = FOREIGN_SINCLAIR; basic <= FOREIGN_OPENSE; basic++)
        if (bottom == returns[basic].after_program && !is_own(basic, spectrum))
            return basic;
    return FOREIGN_NONE;
}

bool foreign_basic_is_running(ForeignBasic basic, const Spectrum *spectrum)
{
    const Z80 *cpu = &spectrum->cpu;
    const uint16_t at = cpu->pc == ROM_INTERRUPT ? spectrum_peek_word(spectrum, cpu->sp) : cpu->pc;
    return basic != FOREIGN_NONE && at < RAM_START;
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
           engine_recognise((const Memory *)spectrum->memory) == &original_engine_ops;
}
