#include "formats/music/jukebox.h"

#include "engine/layout.h"
#include "formats/music/banks.h"

enum { IDLE = 0x8000, STACK_TOP = 0x9000 };

Spectrum *jukebox_new(Module module)
{
    static const Rom no_rom;
    const uint8_t cues[CUE_COUNT] = {[CUE_TITLE] = 1};
    g_auto(MusicBanks) banks = {0};
    music_banks_lay(&banks, &module, 1, cues, NULL);
    const Module player = module_of_bytes(banks.players[0]);

    Spectrum *jukebox = spectrum_new_model(&no_rom, SPECTRUM_128K);
    spectrum_page(jukebox, PAGING_48K_ROM | MUSIC_FIRST_BANK);
    memcpy(jukebox->memory + MUSIC_INDEX, player.bytes, player.size);
    memcpy(jukebox->memory + MUSIC_INDEX + player.size, module.bytes, module.size);
    *(MusicControl *)(jukebox->memory + ENGINE_MUSIC) = (MusicControl){CUE_TITLE};
    jukebox->memory[IDLE] = Z80_HALT_OPCODE;
    jukebox->cpu.sp = STACK_TOP;
    jukebox_play_frame(jukebox, NULL);
    return jukebox;
}

unsigned jukebox_play_frame(Spectrum *jukebox, Beeper *beeper)
{
    const Peripherals plugged = {.beeper = beeper};
    const uint64_t start = spectrum_time(jukebox);
    jukebox->cpu.pc = IDLE;
    spectrum_call(jukebox, &plugged, MUSIC_PLAY, spectrum_frame_left(jukebox));
    const unsigned cost = spectrum_time(jukebox) - start + MUSIC_CALL_TSTATES;
    spectrum_run_frame(jukebox, &plugged);
    return cost;
}
