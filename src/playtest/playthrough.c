#include "playtest/playthrough.h"

#include "formats/open/features.h"
#include "game/attempt.h"
#include "game/scenery.h"
#include "playtest/engines.h"

typedef struct {
    Playtest test;
    Timeline *timeline; /* NULL while the tape loads */
    GArray *trail;
    State state;  /* as of the latest tick */
    int rescue;   /* likewise */
    bool in_play; /* it was after READY, and the attempt is known to have gone on since */
} Moment;

struct Playthrough {
    Moment now, saved;
    TapeDeck *tape;
    Start start;
    uint64_t start_frame;
    Game started, game;
    GameParts edited;                   /* the parts that have ever differed from `started` */
    GameParts pending;                  /* those that the machine may not have yet */
    bool look_is_edited;                /* or the music, ever */
    bool title_is_stale, wait_is_stale; /* likewise, since the edits were last offered there */
    Cheats cheats;

    Controller controller;
    GArray *script;
    uint64_t script_end; /* when the attempt that it plays came to an end */
};

static void moment_clear(Moment *moment)
{
    g_clear_pointer(&moment->timeline, timeline_free);
    g_clear_pointer(&moment->trail, g_array_unref);
}

static void moment_copy(Moment *to, const Moment *from)
{
    moment_clear(to);
    *to = *from;
    to->timeline = timeline_copy(from->timeline);
    to->trail = g_array_copy(from->trail);
}

static uint64_t time_of(const Playthrough *run)
{
    return spectrum_time(&run->now.test.spectrum);
}

static Playthrough *playthrough_alloc(const Spectrum *spectrum, const Game *game)
{
    Playthrough *run = g_new0(Playthrough, 1);
    run->now = (Moment){{*spectrum, game->engine}, NULL, trail_new()};
    run->started = run->game = *game;
    run->controller = controller_new(slowest_pace_of(&game->levels), game->levels.tweaks);
    return run;
}

static GameParts live_parts(const Playthrough *run)
{
    return play_engine(run->now.test.engine)->live_parts;
}

static const Levels *levels_in_play(const Playthrough *run)
{
    return live_parts(run) & PART_LEVELS ? &run->game.levels : &run->started.levels;
}

static int rescue_in_play(const Playthrough *run)
{
    return playtest_rescue(&run->now.test, run->start.rescue);
}

static void add_step(Playthrough *run, const State *seen)
{
    trail_add(run->now.trail, time_of(run), levels_in_play(run)->rescues[run->now.rescue].city,
              seen, &run->now.state);
}

static void begin_timeline(Playthrough *run)
{
    run->now.timeline = timeline_new(&run->now.test.spectrum);
    run->start_frame = run->now.test.spectrum.frames;
}

Playthrough *playthrough_new(const Playtest *test, const Game *game, const Start *start)
{
    Playthrough *run = playthrough_alloc(&test->spectrum, game);
    const State state = playtest_state(test);
    run->start = *start;
    run->now.state = state;
    run->now.rescue = start->rescue;
    run->now.in_play = true;
    begin_timeline(run);
    add_step(run, &state);
    return run;
}

Playthrough *playthrough_new_at_title(const Playtest *test, const Game *game)
{
    Playthrough *run = playthrough_alloc(&test->spectrum, game);
    begin_timeline(run);
    return run;
}

Playthrough *playthrough_new_loading(const Spectrum *listening, const Game *game, TapeDeck *tape)
{
    Playthrough *run = playthrough_alloc(listening, game);
    run->tape = tape;
    return run;
}

void playthrough_free(Playthrough *run)
{
    moment_clear(&run->now);
    moment_clear(&run->saved);
    g_clear_pointer(&run->tape, tape_deck_free);
    g_clear_pointer(&run->script, g_array_unref);
    g_free(run);
}

void playthrough_follow(Playthrough *run, GArray *script)
{
    run->script = g_array_ref(script);
    run->script_end = G_MAXUINT64;
}

static bool is_following(const Playthrough *run)
{
    return run->script && time_of(run) < run->script_end &&
           trail_steps_until(run->now.trail, time_of(run)) <= run->script->len;
}

static KeySet keys_now(const Playthrough *run)
{
    if (is_following(run))
        return run->controller.is_at_turn
                   ? controls_spare_key(run->now.test.spectrum.memory)
                   : g_array_index(run->script, KeySet,
                                   trail_steps_until(run->now.trail, time_of(run)) - 1);
    return controller_keys(&run->controller, time_of(run));
}

void playthrough_hold_input(Playthrough *run, Input input)
{
    if (controller_hold(&run->controller, input, run->now.test.spectrum.memory, time_of(run)))
        g_clear_pointer(&run->script, g_array_unref);
}

void playthrough_set_cheats(Playthrough *run, Cheats cheats)
{
    run->cheats = cheats;
}

static bool changes_look_or_music(const Playthrough *run, const Game *game, GameParts parts)
{
    if (!(live_parts(run) & PARTS_OF_LOOK))
        return false;
    const int rescue = MIN(rescue_in_play(run), game->levels.rescue_count - 1);
    const Scenery before = scenery_of(&run->game, rescue), after = scenery_of(game, rescue);
    return parts & (PARTS_OF_LOOK | PART_SPRITES | PART_WORDING | PART_MUSIC) ||
           memcmp(&before, &after, sizeof after) != 0 ||
           memcmp(game->levels.tunes, run->game.levels.tunes, sizeof game->levels.tunes) != 0;
}

void playthrough_edit(Playthrough *run, const Game *game)
{
    const GameParts parts = game_diff(&run->game, game) & live_parts(run);
    if (changes_look_or_music(run, game, parts))
        run->look_is_edited = run->title_is_stale = run->wait_is_stale = true;
    run->game = *game;
    run->controller.direct.tweaks = levels_in_play(run)->tweaks;
    run->controller.latch.longest_tick =
        key_latch_new(slowest_pace_of(levels_in_play(run))).longest_tick;
    run->edited |= parts;
    run->pending |= parts;
}

static State with_cheats(const Playthrough *run, State state)
{
    cheats_apply(is_following(run) ? 0 : run->cheats, levels_in_play(run), rescue_in_play(run),
                 &state);
    return state;
}

static void take_edits(Playthrough *run, const Spectrum *before)
{
    Playtest *test = &run->now.test;
    g_autoptr(GError) error = NULL;
    if (playtest_edit(test, &run->game, run->pending, &error) ||
        !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
        run->pending = 0;
    if (test->spectrum.model == before->model) {
        timeline_note_pokes(run->now.timeline, &test->spectrum, before);
        return;
    }
    /* The past was on a 48K, whose frames are shorter. */
    timeline_free(run->now.timeline);
    run->now.timeline = timeline_new(&test->spectrum);
}

/* Edits and cheats go in only where no ant is half moved. */
static void prepare_tick(Playthrough *run)
{
    Playtest *test = &run->now.test;
    const State seen = playtest_state(test), state = with_cheats(run, seen);
    if (!run->pending && memcmp(&state, &seen, sizeof state) == 0)
        return;
    g_autoptr(Spectrum) before = spectrum_copy(&test->spectrum);
    playtest_set_state(test, &state);
    take_edits(run, before);
}

static void refresh_screen(Playthrough *run, bool *is_stale)
{
    g_autoptr(Spectrum) before = spectrum_copy(&run->now.test.spectrum);
    *is_stale = false;
    take_edits(run, before);
}

/* Another try at the same rescue starts from the same cell. */
static void prepare_attempt(Playthrough *run)
{
    Playtest *test = &run->now.test;
    const State state = playtest_state(test);
    const Cell friend = object_cell(&state.objects[OBJECT_FRIEND]);
    const Cell *spot = &run->started.levels.rescues[run->start.rescue].spots[run->start.spot];
    const bool has_same_spot = memcmp(&friend, spot, sizeof friend) == 0;
    if (!run->start.from_cell || state.variables.ticks_left != TICKS_BEFORE_READY ||
        playtest_rescue(test, has_same_spot ? run->start.rescue : -1) != run->start.rescue)
        return;
    g_autoptr(Spectrum) before = spectrum_copy(&test->spectrum);
    playtest_place_player(test, run->start.cell);
    timeline_note_pokes(run->now.timeline, &test->spectrum, before);
}

/* Returns the state as the last tick left it. */
static State note_state(Playthrough *run)
{
    const State seen = playtest_state(&run->now.test);
    run->now.state = with_cheats(run, seen);
    run->now.in_play = IS_IN_PLAY(run->now.state.variables);
    run->now.rescue = rescue_in_play(run);
    return seen;
}

static void run_tape(Playthrough *run, const Peripherals *plugged, uint64_t budget)
{
    Spectrum *spectrum = &run->now.test.spectrum;
    Peripherals with_tape = plugged ? *plugged : (Peripherals){0};
    with_tape.tape = run->tape;
    spectrum->keys = keys_now(run);
    const PlayEngine *engine = play_engine(run->now.test.engine);
    if (spectrum_run_to(spectrum, &with_tape, engine->title, budget) &&
        engine->recognise((const Memory *)spectrum->memory)) {
        g_clear_pointer(&run->tape, tape_deck_free);
        begin_timeline(run);
    }
}

bool playthrough_run(Playthrough *run, const Peripherals *plugged, uint64_t budget, RunMode mode)
{
    if (run->tape) {
        run_tape(run, plugged, budget);
        return false;
    }
    Moment *now = &run->now;
    Spectrum *spectrum = &now->test.spectrum;
    const PlayEngine *engine = play_engine(now->test.engine);
    const uint64_t end = time_of(run) + budget;
    timeline_cut(now->timeline, spectrum);
    g_array_set_size(now->trail, trail_steps_until(now->trail, time_of(run)));
    while (time_of(run) < end) {
        if (spectrum_is_at(spectrum, engine->tick) || playtest_waits_for_turn(&now->test)) {
            prepare_tick(run);
            if (playtest_waits_for_turn(&now->test)) {
                controller_wait_for_turn(&run->controller);
                note_state(run);
            } else {
                controller_begin_tick(&run->controller, spectrum->memory, time_of(run));
            }
        } else if (spectrum->cpu.pc == engine->any_key) {
            if (run->wait_is_stale)
                refresh_screen(run, &run->wait_is_stale);
            controller_wait_for_any_key(&run->controller);
        } else if (spectrum->cpu.pc == engine->title && run->title_is_stale) {
            refresh_screen(run, &run->title_is_stale);
        } else if (spectrum->cpu.pc == engine->enter) {
            prepare_attempt(run);
        } else if (spectrum->cpu.pc == engine->end) {
            run->script_end = MIN(run->script_end, time_of(run));
            now->in_play = false;
        }
        /* A step is a whole tick, so it does not wait for a turn. */
        const bool hurries = mode == RUN_TO_TICK && run->controller.is_at_turn;
        timeline_hold(now->timeline, spectrum,
                      keys_now(run) | (hurries ? controls_spare_key(spectrum->memory) : 0));
        /* Once is enough, and the original looks for its key many times in a frame. */
        const uint16_t prompt =
            run->controller.has_prompted && !run->wait_is_stale ? engine->tick : engine->any_key;
        const uint16_t title = run->title_is_stale ? engine->title : engine->tick;
        const bool stopped = spectrum_run(
            spectrum, plugged,
            STOPS(engine->tick, engine->turn, engine->enter, engine->end, prompt, title),
            end - MIN(time_of(run), end));
        timeline_note_run(now->timeline, spectrum);
        if (!stopped || spectrum->cpu.pc != engine->tick)
            continue;
        const State seen = note_state(run);
        add_step(run, &seen);
        if (mode == RUN_TO_TICK)
            return true;
    }
    return false;
}

const Playtest *playthrough_machine(const Playthrough *run)
{
    return &run->now.test;
}

const State *playthrough_state(const Playthrough *run)
{
    return &run->now.state;
}

/* On a copy. A tick does not come soon during a message, or while the game waits for a key. */
static bool reach_tick_soon(const Playthrough *run, Playtest *ahead)
{
    const PlayEngine *engine = play_engine(run->now.test.engine);
    *ahead = run->now.test;
    return !run->tape &&
           (ahead->spectrum.cpu.pc == engine->tick || ahead->spectrum.cpu.pc == engine->turn ||
            spectrum_run(&ahead->spectrum, NULL, STOPS(engine->tick, engine->turn),
                         run->controller.latch.longest_tick));
}

void playthrough_finish_tick(Playthrough *run)
{
    g_autoptr(Playtest) ahead = g_new(Playtest, 1);
    if (!reach_tick_soon(run, ahead) || spectrum_time(&ahead->spectrum) == time_of(run))
        return;
    if (playtest_waits_for_turn(ahead))
        playthrough_run(run, NULL, spectrum_time(&ahead->spectrum) - time_of(run), RUN_ON);
    else
        playthrough_run(run, NULL, run->controller.latch.longest_tick, RUN_TO_TICK);
}

void playthrough_foresee(const Playthrough *run, Playtest *ahead)
{
    if (!run->pending || !reach_tick_soon(run, ahead) ||
        !playtest_edit(ahead, &run->game, run->pending, NULL) || !playtest_draw(ahead))
        *ahead = run->now.test;
}

Progress playthrough_progress(const Playthrough *run)
{
    const Timeline *timeline = run->now.timeline;
    const bool outdated = game_diff(&run->started, &run->game) & ~(live_parts(run) | PART_SCREEN);
    if (!timeline)
        return (Progress){
            .loading = true, .loaded = tape_deck_progress(run->tape), .outdated = outdated};
    return (Progress){
        .first_frame = timeline_first_frame(timeline),
        .frame = run->now.test.spectrum.frames,
        .last_frame = timeline_last_frame(timeline),
        .start_frame = run->start_frame,
        .steps = trail_steps_until(run->now.trail, time_of(run)),
        .following = is_following(run),
        .has_quick_save = run->saved.timeline != NULL,
        .outdated = outdated,
        .in_play = run->now.in_play,
        .keys = controls_modern_keys(run->now.test.spectrum.memory),
        .rescue = run->now.rescue,
    };
}

const GArray *playthrough_trail(const Playthrough *run)
{
    return run->now.trail;
}

/* The machine now has the parts as they were then, and the document may have moved on. */
static void note_time_travel(Playthrough *run)
{
    run->pending = run->edited;
    run->title_is_stale = run->wait_is_stale = run->look_is_edited;
    controller_forget(&run->controller);
}

void playthrough_seek(Playthrough *run, uint64_t frame)
{
    if (!run->now.timeline)
        return;
    timeline_seek(run->now.timeline, frame, &run->now.test.spectrum);
    run->now.state = playtest_state(&run->now.test);
    run->now.rescue = rescue_in_play(run);
    run->now.in_play = false;
    note_time_travel(run);
}

void playthrough_quick_save(Playthrough *run)
{
    if (run->now.timeline)
        moment_copy(&run->saved, &run->now);
}

void playthrough_quick_load(Playthrough *run)
{
    if (!run->saved.timeline)
        return;
    moment_copy(&run->now, &run->saved);
    note_time_travel(run);
}

const Timeline *playthrough_timeline(const Playthrough *run)
{
    return run->now.timeline;
}
