#include "cli/cli.h"

#include "formats/pictures/png_file.h"
#include "playtest/foreign_basic.h"
#include "playtest/framing.h"
#include "playtest/keys.h"
#include "playtest/loading.h"
#include "playtest/playtest.h"
#include "spectrum/display.h"
#include <glib/gi18n.h>

#define MOST_FRAMES G_MAXUINT32

typedef struct {
    char *frames, *keys, *rom, *screenshot, *dump;
    gboolean play, border;
} Options;

static void options_clear(Options *options)
{
    g_free(options->frames);
    g_free(options->keys);
    g_free(options->rom);
    g_free(options->screenshot);
    g_free(options->dump);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static Playtest *start_play(const char *path, const Rom *rom)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = cli_open(path);
    Playtest *test = file ? playtest_new(file, NULL, rom, &(Start){0}, &error) : NULL;
    if (error)
        cli_fail(path, error);
    return test;
}

static Playtest *start_file(const char *path, const Rom *rom, gboolean needs_game, TapeDeck **deck)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Playtest) test = g_new0(Playtest, 1);
    g_autoptr(GFile) location = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = game_file_load_runnable(location, cli_open_mode(), &error);
    g_autoptr(GameFile) file =
        bytes && needs_game ? game_file_from_bytes(bytes, cli_open_mode(), NULL, &error) : NULL;
    if (file)
        test->engine = game_file_game(file)->engine;
    if (!error && loading_start(&test->spectrum, rom, bytes, deck, &error))
        return g_steal_pointer(&test);
    cli_fail(path, error);
    return NULL;
}

static GArray *read_keys(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = cli_read(path);
    GArray *keys = bytes ? keys_file_read(bytes, &error) : NULL;
    if (error)
        cli_fail(path, error);
    return keys;
}

typedef struct {
    const GArray *keys; /* NULL for none */
    guint next;
    bool in_play; /* between a tick and the end of the game's loop */
    ForeignBasic basic;
} Script;

/* False if it stops short, on coming back to a BASIC that cannot go on. */
static bool run_to_frame(Playtest *test, const Peripherals *plugged, Script *script, uint64_t frame)
{
    Spectrum *spectrum = &test->spectrum;
    const uint16_t tick = playtest_tick_address(test);
    while (spectrum->frames < frame) {
        const GArray *keys = script->keys;
        if (keys && spectrum->cpu.pc == tick) {
            spectrum->keys =
                script->next < keys->len ? g_array_index(keys, KeySet, script->next) : 0;
            script->in_play = true;
            if (script->next++ == keys->len)
                script->keys = NULL;
        }
        const uint64_t budget = frame * FRAME_TSTATES - spectrum_time(spectrum);
        if (!script->keys)
            spectrum_run(spectrum, plugged, script->basic ? STOPS(ROM_USR_RETURN) : NO_STOPS,
                         budget);
        else if (!script->in_play)
            spectrum_run(spectrum, plugged, STOPS(tick, ROM_USR_RETURN), budget);
        else if (playtest_run_to_tick(test, plugged, budget) == TICK_ENDED) {
            spectrum->keys = 0;
            script->in_play = false;
        }
        if (foreign_basic_resumes(script->basic, spectrum))
            return false;
    }
    return true;
}

static Status fail_other_rom(const char *path, ForeignBasic basic)
{
    return cli_fail_printf(
        path, "%s",
        basic == FOREIGN_SINCLAIR
            ? _("the snapshot needs Sinclair’s ROM, on which it was taken; give that with --rom")
            : _("the snapshot needs OpenSE BASIC, on which it was taken; give that with --rom"));
}

static Status write_screenshot(const Options *options, const Display *display)
{
    const Picture *whole = display_picture(display);
    g_autoptr(Picture) shot = framing_copy(whole, options->border);
    g_autoptr(GBytes) png = png_file_encode(shot);
    return cli_write(options->screenshot, png);
}

static Status run(const Options *options, const char *path, Playtest *test, TapeDeck *deck,
                  const GArray *keys, uint64_t frames)
{
    Spectrum *spectrum = &test->spectrum;
    Script script = {keys, .basic = deck || !frames ? FOREIGN_NONE : foreign_basic_of(spectrum)};
    if (foreign_basic_is_running(script.basic, spectrum))
        return fail_other_rom(path, script.basic);
    const uint64_t end = spectrum->frames + frames;

    /* Only the last frame is seen, so only that one pays for a television. */
    g_autoptr(Display) display = options->screenshot ? display_new() : NULL;
    if (frames > 0 && !run_to_frame(test, &(Peripherals){.tape = deck}, &script, end - 1))
        return fail_other_rom(path, script.basic);
    if (display)
        display_refresh(display, spectrum);
    if (!run_to_frame(test, &(Peripherals){.tape = deck, .display = display}, &script, end))
        return fail_other_rom(path, script.basic);
    if (deck && foreign_basic_variables_loaded(spectrum))
        cli_note(path, _("this tape needs Sinclair’s ROM to look as it should; give that with "
                         "--rom, or use --play"));

    if (display && write_screenshot(options, display) != STATUS_DONE)
        return STATUS_FAILED;
    g_autoptr(GBytes) ram = g_bytes_new_static(spectrum->memory + RAM_START, RAM_SIZE);
    return options->dump ? cli_write(options->dump, ram) : STATUS_DONE;
}

Status command_run(char **arguments)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"frames", 0, 0, G_OPTION_ARG_STRING, &options.frames,
         _("How many frames to run; there are 50 to a second"), "N"},
        {"play", 0, 0, G_OPTION_ARG_NONE, &options.play,
         _("First go to the first rescue’s first tick after READY")},
        {"keys", 0, 0, G_OPTION_ARG_FILENAME, &options.keys,
         _("Hold the keys in this file, a line for each tick"), _("FILE")},
        {"rom", 0, 0, G_OPTION_ARG_FILENAME, &options.rom, _("Use this 48K ROM"), _("FILE")},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options.screenshot,
         _("Write the last frame as a PNG"), _("OUT")},
        {"border", 0, 0, G_OPTION_ARG_NONE, &options.border, _("Put the border in the screenshot")},
        {"dump", 0, 0, G_OPTION_ARG_FILENAME, &options.dump, _("Write the 49,152 bytes of RAM"),
         _("OUT")},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, entries, 1);
    if (!operands)
        return STATUS_FAILED;
    guint64 frames;
    if (!options.frames ||
        !g_ascii_string_to_unsigned(options.frames, 10, 0, MOST_FRAMES, &frames, NULL))
        return cli_fail_printf("--frames", _("give a number of frames from 0 to %u"), MOST_FRAMES);

    g_autoptr(GError) error = NULL;
    g_autofree Rom *rom = g_new(Rom, 1);
    if (!rom_load(rom, options.rom, &error))
        return cli_fail(options.rom ? options.rom : "--rom", error);
    g_autoptr(GArray) keys = options.keys ? read_keys(options.keys) : NULL;
    if (options.keys && !keys)
        return STATUS_FAILED;
    g_autoptr(TapeDeck) deck = NULL;
    g_autoptr(Playtest) test = options.play ? start_play(operands[0], rom)
                                            : start_file(operands[0], rom, keys != NULL, &deck);
    return test ? run(&options, operands[0], test, deck, keys, frames) : STATUS_FAILED;
}
