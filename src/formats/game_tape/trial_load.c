#include "formats/game_tape/trial_load.h"

#include "engine/layout.h"
#include "formats/engines/recognise.h"
#include "formats/original/original.h"
#include "spectrum/rom_loader.h"
#include "spectrum/screen.h"
#include "spectrum/tape_deck.h"

/* Time goes by in slices of a tenth of a second. */
enum {
    SLICE_TSTATES = SPECTRUM_HZ / 10,
    SECOND = 10,
    MOST_SLICES = 130 * 60 * SECOND,
    /* Since a loader last listened. The ROM does not for a second in each pilot tone. */
    SLICES_BEFORE_KEYS = 2 * SECOND,
    SLICES_BEFORE_PAUSE = 3 * SECOND,
    /* Enough to unpack 48K. The original then draws its title for as long again. */
    PATIENCE = 30 * SECOND,
    SLICES_FOR_A_KEY = 4,
    /* Another program may have a busy loop at one of the game's addresses. */
    MOST_FALSE_STARTS = 3,
    MOST_BLOCKS = 1000
};

typedef enum { GAME_STARTS, OTHER_PROGRAM, TAPE_IS_OVER } Outcome;

/* A call of the ROM's loader. */
typedef struct {
    bool is_running;
    uint16_t address, size, returns_to;
} RomLoad;

typedef struct {
    Trial *trial;
    TapeDeck *deck;
    int slices, blocks;

    /* Of the program that is being tried. */
    Spectrum spectrum;
    RomLoad load;
    LoadedGame *game;
    bool has_screen_for_good;
} Run;

/* A Spectrum that has had LOAD "" typed, which takes longer than most loads. */
static const Spectrum *listening_spectrum(void)
{
    static Spectrum spectrum;
    static gsize is_listening;
    const Rom *rom = rom_default(NULL);
    if (rom && g_once_init_enter(&is_listening)) {
        spectrum_init(&spectrum, rom);
        g_once_init_leave(&is_listening, spectrum_type_load(&spectrum, NULL) ? 1 : 2);
    }
    return rom && is_listening == 1 ? &spectrum : NULL;
}

static bool holds_game(Run *run)
{
    Memory *memory = &run->game->memory;
    memcpy(memory->bytes + RAM_START, run->spectrum.memory + RAM_START, RAM_SIZE);
    g_autofree Memory *mended = run->trial->flipped ? g_memdup2(memory, sizeof *memory) : NULL;
    for (size_t i = 0; mended && i < MEMORY_SIZE; i++)
        mended->bytes[i] ^= run->trial->flipped->bytes[i];
    return (run->game->engine = engine_recognise(mended ? mended : memory));
}

/* A few lines of text are not a loading screen. */
static bool take_picture(Run *run)
{
    enum { LEAST_INKED_BYTES = 1000 };
    const uint8_t *screen = run->spectrum.memory + SCREEN_ADDRESS;
    int inked = 0;
    for (int i = 0; i < SCREEN_WIDTH / 8 * SCREEN_HEIGHT; i++)
        inked += screen[i] != 0;
    if (inked < LEAST_INKED_BYTES || run->has_screen_for_good)
        return false;
    run->game->screen.present = true;
    memcpy(run->game->screen.bytes, screen, SCREEN_FILE_SIZE);
    return true;
}

static void begin_rom_load(Run *run)
{
    const Z80 *cpu = &run->spectrum.cpu;
    run->load = (RomLoad){true, cpu->ix, cpu->de, spectrum_peek_word(&run->spectrum, cpu->sp)};
    /* The name of the next file may be printed over it. */
    run->has_screen_for_good |= take_picture(run);
}

static void end_rom_load(Run *run)
{
    const Z80 *cpu = &run->spectrum.cpu;
    const RomLoad *load = &run->load;
    const bool is_sound = cpu->f & Z80_CARRY;
    run->load.is_running = false;
    run->blocks++;
    if (load->size != HEADER_SIZE)
        run->game->is_garbled |= !is_sound && cpu->de != load->size && cpu->h != 0;
    else if (is_sound && !*run->game->name && load->address <= MEMORY_SIZE - HEADER_SIZE &&
             run->spectrum.memory[load->address] == FILE_PROGRAM)
        g_strlcpy(run->game->name, tape_header_decode(run->spectrum.memory + load->address).name,
                  sizeof run->game->name);
}

/* True if the game starts. It may also go on from a snapshot that was taken in play. */
static bool run_slice(Run *run)
{
    Spectrum *spectrum = &run->spectrum;
    const uint64_t end = spectrum_time(spectrum) + SLICE_TSTATES;
    for (int false_starts = 0; spectrum_time(spectrum) < end;) {
        const uint16_t rom_stop = run->load.is_running ? run->load.returns_to : ROM_LOADER_LISTENS;
        Stops stops = STOPS(rom_stop, ENGINE_START, ENGINE_BEGIN, ENGINE_AT_TITLE,
                            ENGINE_AT_ANY_KEY, ENGINE_AT_TICK, ORIGINAL_CODE_START,
                            ORIGINAL_READS_KEY, ORIGINAL_WAITS_FOR_KEY, ORIGINAL_TICK);
        if (false_starts == MOST_FALSE_STARTS)
            stops.count = 1;
        if (!spectrum_run(spectrum, &(Peripherals){.tape = run->deck}, stops,
                          end - spectrum_time(spectrum)))
            break;
        if (spectrum->cpu.pc == rom_stop && !run->load.is_running)
            begin_rom_load(run);
        else if (spectrum->cpu.pc == rom_stop)
            end_rom_load(run);
        if (run->load.is_running)
            spectrum->keys = 0; /* SPACE would break into it */
        if (spectrum->cpu.pc < ORIGINAL_CODE_START || false_starts == MOST_FALSE_STARTS)
            continue;
        if (holds_game(run))
            return true;
        false_starts++;
    }
    return false;
}

/* What a trainer's questions, a menu or “press any key” want, and most often no. */
static KeySet keys_after(int idle)
{
    static const SpectrumKey keys[] = {KEY_N, KEY_N,     KEY_N, KEY_N, KEY_N,     KEY_ENTER,
                                       KEY_N, KEY_SPACE, KEY_0, KEY_N, KEY_ENTER, KEY_1};
    const int waited = idle - SLICES_BEFORE_KEYS;
    return waited >= 0 && waited % SLICES_FOR_A_KEY == 0
               ? KEY_BIT(keys[waited / SLICES_FOR_A_KEY % G_N_ELEMENTS(keys)])
               : 0;
}

static Outcome try_program(Run *run)
{
    *run->game = (LoadedGame){0};
    run->has_screen_for_good = false;
    begin_rom_load(run);
    for (int idle = 0, starved = 0;; idle++) {
        const int blocks = run->blocks;
        if (run_slice(run))
            return GAME_STARTS;
        const bool has_ended = tape_deck_has_ended(run->deck);
        if (tape_deck_was_wanted(run->deck)) {
            idle = 0;
            starved += has_ended;
            if (!run->load.is_running && run->blocks == blocks)
                run->trial->used_only_rom = false;
            if (!run->load.is_running && !has_ended)
                take_picture(run);
        }
        if (starved > SECOND || ++run->slices > MOST_SLICES || run->blocks > MOST_BLOCKS ||
            g_cancellable_is_cancelled(run->trial->cancellable))
            return TAPE_IS_OVER;
        if (idle == SLICES_BEFORE_PAUSE)
            tape_deck_pause(run->deck);
        if (idle == 4 * PATIENCE || (idle == PATIENCE && !holds_game(run)))
            return tape_deck_progress(run->deck) == 1 ? TAPE_IS_OVER : OTHER_PROGRAM;
        run->spectrum.keys = keys_after(idle);
    }
}

LoadedGame *trial_load(PulseSource *tape, Trial *trial)
{
    g_autoptr(TapeDeck) deck = tape_deck_new(tape, TAPE_LOAD_FAST);
    g_autofree LoadedGame *game = g_new(LoadedGame, 1);
    g_autofree Run *run = g_new(Run, 1);
    *run = (Run){.trial = trial, .deck = deck, .game = game};
    Outcome outcome = OTHER_PROGRAM;
    trial->used_only_rom = true;
    while (outcome == OTHER_PROGRAM && trial->loads_left > 0 && listening_spectrum()) {
        --trial->loads_left;
        run->spectrum = *listening_spectrum();
        outcome = try_program(run);
    }
    return outcome == GAME_STARTS ? g_steal_pointer(&game) : NULL;
}
