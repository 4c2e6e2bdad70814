
#include "cli/commands.h"
#include "formats/audio/wav.h"
#include "formats/pictures/png_file.h"
#include "playtest/animation.h"
#include "playtest/foreign_basic.h"
#include "playtest/key_script.h"
#include "playtest/keys.h"
#include "playtest/loading.h"
#include "playtest/playtest.h"
#include "spectrum/beeper.h"
#include <glib/gi18n.h>

#define MOST_FRAMES G_MAXUINT32

enum { SOUND_RATE = 44100, MOST_SOUND_FRAMES = 30 * 60 * 50 };

typedef struct {
    char *frames, *keys, *machine, *rom, *screenshot, *gif, *sound, *dump;
    gboolean play, border;
    int scale;
} Options;

static void options_clear(Options *options)
{
    g_free(options->frames);
    g_free(options->keys);
    g_free(options->machine);
    g_free(options->rom);
    g_free(options->sound);
    g_free(options->screenshot);
    g_free(options->gif);
    g_free(options->dump);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static Playtest *start_play(const char *path, const Rom *rom, const SpectrumModel *model)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = cli_open(path);
    g_autoptr(Playtest) test = file ? playtest_new(file, NULL, rom, &(Start){0}, &error) : NULL;
    if (error)
        cli_fail(path, error);
    if (!test || !model)
        return g_steal_pointer(&test);
    if (*model == SPECTRUM_48K && test->spectrum.model == SPECTRUM_128K) {
        cli_fail_printf(path, "%s", _("the game needs a 128K Spectrum"));
        return NULL;
    }
    spectrum_set_model(&test->spectrum, *model);
    return g_steal_pointer(&test);
}

static Playtest *start_file(const char *path, const Rom *rom, const SpectrumModel *model,
                            gboolean needs_game, TapeDeck **deck)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Playtest) test = g_new0(Playtest, 1);
    g_autoptr(GFile) location = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = game_file_load_runnable(location, cli_open_mode(), &error);
    g_autoptr(GameFile) file =
        bytes && needs_game ? game_file_from_bytes(bytes, cli_open_mode(), NULL, &error) : NULL;
    if (file)
        test->engine = game_file_game(file)->engine;
    if (!error && loading_start(&test->spectrum, rom, model, bytes, deck, &error))
        return g_steal_pointer(&test);
    cli_fail(path, error);
    return NULL;
}

/* By playing the keys on a second machine. A tape in a deck cannot be copied, so it is read again.
 */
static bool count_frames(const char *path, const Playtest *started, bool has_deck,
                         const GArray *keys, uint64_t *frames)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TapeDeck) deck = NULL;
    const Spectrum *spectrum = &started->spectrum;
    g_autoptr(Playtest) test = has_deck
                                   ? start_file(path, &spectrum->rom, &spectrum->model, TRUE, &deck)
                                   : g_memdup2(started, sizeof *started);
    if (test && !key_script_count_frames(keys, test, deck, frames, &error))
        cli_fail(path, error);
    return test && !error;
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
    Playtest *test;
    Peripherals plugged;
    KeyScript script;
    ForeignBasic basic;
    GArray *samples;      /* with a beeper */
    GifWriter *animation; /* with a display, or NULL */
} Run;

/* False if it stops short, on coming back to a BASIC that cannot go on. */
static bool run_to_frame(Run *run, uint64_t frame)
{
    static const uint16_t back_in_basic = ROM_USR_RETURN;
    Spectrum *spectrum = &run->test->spectrum;
    while (spectrum->frames < frame) {
        const uint64_t until = run->plugged.beeper || run->animation ? spectrum->frames + 1 : frame;
        if (key_script_run(&run->script, run->test, &run->plugged,
                           run->basic ? &back_in_basic : NULL,
                           until * spectrum_frame_tstates(spectrum) - spectrum_time(spectrum)) &&
            foreign_basic_resumes(run->basic, spectrum))
            return false;
        if (run->plugged.beeper)
            beeper_append(run->plugged.beeper, run->samples);
        if (run->animation && spectrum->frames == until)
            animation_add_frame(run->animation, run->plugged.display, spectrum);
    }
    return true;
}

static Status fail_other_rom(const char *path, ForeignBasic basic)
{
    static const char *const messages[] = {
        [FOREIGN_SINCLAIR] =
            N_("the snapshot needs Sinclair’s ROM, on which it was taken; give that with --rom"),
        [FOREIGN_OPENSE] =
            N_("the snapshot needs OpenSE BASIC, on which it was taken; give that with --rom"),
        [FOREIGN_SINCLAIR_128K] = N_("the snapshot needs Sinclair’s 128K ROMs, on which it was "
                                     "taken; give those with --rom")};
    return cli_fail_printf(path, "%s", _(messages[basic]));
}

static Status write_sound(const char *path, const GArray *samples)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) wav = wav_from_samples(samples, SOUND_RATE, &error);
    return wav ? cli_write(path, wav) : cli_fail(path, error);
}

static Status write_animation(const char *path, GifWriter *animation)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) gif = gif_writer_finish(animation, &error);
    return gif ? cli_write(path, gif) : cli_fail(path, error);
}

static Status write_screenshot(const char *path, const Display *display, Framing framing)
{
    g_autoptr(Picture) shot = framing_copy(display_picture(display), framing);
    g_autoptr(GBytes) png = png_file_encode(shot);
    return cli_write(path, png);
}

/* How many of the last frames are seen. Only those pay for a television. */
static uint64_t frames_seen(const Options *options, uint64_t frames)
{
    if (!options->gif)
        return MIN(frames, 1);
    return options->frames ? MIN(frames, ANIMATION_RECENT_FRAMES) : frames;
}

static Status run_and_write(const Options *options, const char *path, Playtest *test,
                            TapeDeck *deck, const GArray *keys, uint64_t frames)
{
    Spectrum *spectrum = &test->spectrum;
    g_autoptr(Beeper) beeper = options->sound ? beeper_new(SOUND_RATE) : NULL;
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    Run run = {test,
               {.tape = deck, .beeper = beeper},
               {keys},
               deck || !frames ? FOREIGN_NONE : foreign_basic_of(spectrum),
               samples};
    const uint64_t end = spectrum->frames + frames;
    if (foreign_basic_is_running(run.basic, spectrum) ||
        !run_to_frame(&run, end - frames_seen(options, frames)))
        return fail_other_rom(path, run.basic);

    const Framing framing = {options->border, options->scale};
    g_autoptr(GifWriter) animation = run.animation = options->gif ? animation_new(framing) : NULL;
    g_autoptr(Display) display = run.plugged.display =
        options->screenshot || animation ? display_new() : NULL;
    if (display)
        display_refresh(display, spectrum);
    if (animation && frames == 0)
        animation_add_frame(animation, display, spectrum);
    if (!run_to_frame(&run, end))
        return fail_other_rom(path, run.basic);
    if (deck && foreign_basic_variables_loaded(spectrum))
        cli_note(path, _("this tape needs Sinclair’s ROM to look as it should; give that with "
                         "--rom, or use --play"));

    if (options->screenshot &&
        write_screenshot(options->screenshot, display, framing) != STATUS_DONE)
        return STATUS_FAILED;
    if (animation && write_animation(options->gif, animation) != STATUS_DONE)
        return STATUS_FAILED;
    if (beeper && write_sound(options->sound, samples) != STATUS_DONE)
        return STATUS_FAILED;
    g_autoptr(GBytes) ram = g_bytes_new_static(spectrum->memory + RAM_START, RAM_SIZE);
    return options->dump ? cli_write(options->dump, ram) : STATUS_DONE;
}

/* "128k" too, as `info --json` writes it. */
static bool model_from_name(const char *name, SpectrumModel *model)
{
    *model = g_str_has_prefix(name, "128") ? SPECTRUM_128K : SPECTRUM_48K;
    return g_regex_match_simple("^(48|128)k?$", name, G_REGEX_CASELESS, 0);
}

Status command_run(char **arguments)
{
    g_auto(Options) options = {.scale = 1};
    const GOptionEntry entries[] = {
        {"frames", 0, 0, G_OPTION_ARG_STRING, &options.frames,
         _("How many frames to run; there are 50 to a second"), "N"},
        {"play", 0, 0, G_OPTION_ARG_NONE, &options.play,
         _("First go to the first rescue’s first tick after READY")},
        {"keys", 0, 0, G_OPTION_ARG_FILENAME, &options.keys,
         _("Hold the keys in this file, a line for each tick or wait"), _("FILE")},
        {"machine", 0, 0, G_OPTION_ARG_STRING, &options.machine,
         _("Run on this Spectrum, whichever the file is for"), "48|128"},
        {"rom", 0, 0, G_OPTION_ARG_FILENAME, &options.rom, _("Use this ROM, of a 48K or a 128K"),
         _("FILE")},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options.screenshot,
         _("Write the last frame as a PNG"), _("OUT")},
        {"gif", 0, 0, G_OPTION_ARG_FILENAME, &options.gif,
         _("Write the last ten seconds as a GIF; without --frames, all that the keys play"),
         _("OUT")},
        {"border", 0, 0, G_OPTION_ARG_NONE, &options.border,
         _("Put the border in the screenshot and the GIF")},
        {"scale", 0, 0, G_OPTION_ARG_INT, &options.scale,
         _("Make each of their pixels N×N, up to 4"), "N"},
        {"sound", 0, 0, G_OPTION_ARG_FILENAME, &options.sound, _("Write the sound as a WAV"),
         _("OUT")},
        {"dump", 0, 0, G_OPTION_ARG_FILENAME, &options.dump, _("Write the 49,152 bytes of RAM"),
         _("OUT")},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, entries, 1);
    if (!operands)
        return STATUS_FAILED;
    guint64 frames = 0;
    const guint most = options.sound ? MOST_SOUND_FRAMES : MOST_FRAMES;
    if (!options.frames && !options.keys)
        return cli_fail_printf("--frames", "%s", _("this is needed, unless there is --keys"));
    if (options.frames && !g_ascii_string_to_unsigned(options.frames, 10, 0, most, &frames, NULL))
        return cli_fail_printf("--frames", _("give a number of frames from 0 to %u"), most);
    if (options.scale < 1 || options.scale > FRAMING_MOST_SCALE)
        return cli_fail_printf("--scale", _("give a number from 1 to %d"), FRAMING_MOST_SCALE);
    SpectrumModel chosen;
    const SpectrumModel *model = options.machine ? &chosen : NULL;
    if (model && !model_from_name(options.machine, &chosen))
        return cli_fail_printf("--machine", "%s", _("give 48 or 128"));

    g_autoptr(GError) error = NULL;
    g_autofree Rom *rom = g_new(Rom, 1);
    if (!rom_load(rom, options.rom, &error))
        return cli_fail(options.rom ? options.rom : "--rom", error);
    g_autoptr(GArray) keys = options.keys ? read_keys(options.keys) : NULL;
    if (options.keys && !keys)
        return STATUS_FAILED;
    g_autoptr(TapeDeck) deck = NULL;
    g_autoptr(Playtest) test = options.play
                                   ? start_play(operands[0], rom, model)
                                   : start_file(operands[0], rom, model, keys != NULL, &deck);
    if (!test || (!options.frames && !count_frames(operands[0], test, deck != NULL, keys, &frames)))
        return STATUS_FAILED;
    return run_and_write(&options, operands[0], test, deck, keys, frames);
}
