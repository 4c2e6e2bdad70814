/* SPDX-License-Identifier: 0BSD
 * The course of a game, from the title to its end and round again. */
#include "engine/beeper_tunes.h"
#include "engine/front/level.h"
#include "rules/place.h"
#include <stddef.h>

enum { TOUR_FRAMES_PER_STEP = 4 };

uint8_t engine_tweaks;

static __at(ENGINE_BEST) uint32_t best;
static __at(ENGINE_SCORE) uint32_t score;
static __at(ENGINE_MUSIC) MusicControl music;
static uint16_t time_left;
static uint8_t tour_stop, title_frames;

#if WITH_THINGS
static uint32_t score_so_far(void)
{
    uint16_t earned = 0;
    for (uint8_t taken = PROGRESS.treasures_taken; taken; taken--)
        earned += TREASURE_SCORE;
    return score + earned;
}
#endif

/* For front/screen.s. */
void spell_tally(Tally tally)
{
    if (tally == TALLY_SCORE)
        spell_number(score);
    else if (tally == TALLY_BEST)
        spell_number(best);
#if WITH_CHASERS
    else if (tally == TALLY_CHASERS_LEFT)
        spell_number(PROGRESS.chasers_left);
#endif
#if WITH_THINGS
    else if (tally == TALLY_TREASURES_LEFT)
        spell_number(PROGRESS.treasures_left);
    else if (tally == TALLY_SCORE_SO_FAR)
        spell_number(score_so_far());
#endif
    else
        spell_number(tally == TALLY_TIME_LEFT ? time_left
                                              : (uint8_t)(CONTROL.rescue + tally - TALLY_RESCUED));
}

static void wait_for_key(PromptId prompt)
{
    show_prompt(prompt);
    wait_for_release();
    for (pass_any_key(); !is_any_key_held(); pass_any_key())
        wait_for_frame();
}

static bool step_toward(uint8_t target, uint8_t *coordinate)
{
    int8_t gap = target - *coordinate;
    if (!gap)
        return false;
    *coordinate += gap < 0 ? -1 : 1;
    return true;
}

/* Behind the title, the view wanders from one rescue to the next. */
static void step_tour(void)
{
    const uint8_t *tour = chunk_address(CHUNK_TOUR), *origin = tour + (uint8_t)(2 * tour_stop);
    if (!step_toward(origin[2], &VARIABLES.origin_y) &&
        !step_toward(origin[1], &VARIABLES.origin_x) && ++tour_stop >= *tour)
        tour_stop = 0;
    draw_tour();
}

static void show_title(void)
{
    show_screen(SCREEN_TITLE);
    draw_tour();
    wait_for_release();
}

/* For message.s, which asks after each step of that tune. */
bool is_title_tune_over(void)
{
    title_frames++;
    pass_title();
    return is_any_key_held() || joystick();
}

static Choice choose_player(void)
{
    music.cue = CUE_TITLE;
    VARIABLES.view = 0;
    VARIABLES.origin_x = level.attempt.start.x - CENTRED_U;
    VARIABLES.origin_y = level.attempt.start.y - CENTRED_V;
    show_title();
    title_frames = 0;
    if (!music.has_tune && !is_title_tune_over())
        engine_play_message(MESSAGE_TITLE_TUNE);
    for (;;) {
        if (take_choice_of_keys())
            show_title();
        Choice choice = held_choice();
        if (choice != CHOICE_NONE)
            return choice;
        if (title_frames % TOUR_FRAMES_PER_STEP == 0)
            step_tour();
        wait_for_frame();
        title_frames++;
        pass_title();
    }
}

static void cue_rescue(void)
{
    music.cue = CUE_FIRST_RESCUE + CONTROL.rescue;
}

static void plan_attempt(void)
{
    cue_rescue();
    load_level();
    choose_spot();
    level.attempt.rescues_done = CONTROL.rescue;
    level.attempt.girl = CONTROL.girl;
}

/* Showing the prompt again flips its pixels away, ready for a pause. */
static void wait_to_play(PromptId prompt)
{
    wait_for_key(prompt);
    show_prompt(prompt);
    show_prompt(PROMPT_NONE);
#if WITH_CHASERS
    if (level_traits & TRAIT_TURNS)
        wait_for_release();
#endif
    take_presses();
    engine_direct.unfinished = engine_direct.fuse = 0;
}

static void pause(void)
{
    wait_to_play(PROMPT_PAUSED);
    forget_lost_time();
}

static HeldKeys keys_for_tick(void)
{
    if (CHOSEN.scheme == KEY_SCHEME_ORIGINAL)
        return original_keys();
    uint16_t pressed = take_presses();
    if (pressed & ACTION_BIT(PAUSE))
        pause();
    return direct_keys((uint8_t)held_actions, (uint8_t)pressed);
}

#if WITH_CHASERS
static uint16_t progress_shown;

/* Keys and treasure are only gained, so any change shows in their sum. A chaser may wake again. */
static void update_progress(void)
{
    _Static_assert(offsetof(LevelProgress, chasers_left) ==
                       offsetof(LevelProgress, treasures_taken) + 1,
                   "it is the high byte");
    const uint16_t now = *(const uint16_t *)&PROGRESS.treasures_taken + PROGRESS.keys;
    if (now == progress_shown)
        return;
    progress_shown = now;
    show_prompt(PROMPT_PROGRESS);
}

static void show_progress(void)
{
    progress_shown = UINT16_MAX;
    update_progress();
}

/* A pause does not cost a turn. */
static void wait_for_move(void)
{
    for (wait_for_turn(); pressed_actions & ACTION_BIT(PAUSE); wait_for_turn())
        pause();
}
#else
#define show_progress()
#define update_progress()
#define wait_for_move wait_for_tick
#endif

static void play_attempt(PromptId prompt)
{
    rules_set_up(&level.attempt);
    pass_set_up();
    show_screen(SCREEN_PANEL);
    engine_show_scanner(SCANNER_FARTHER);
    engine_show_time();

    /* The key that closed the last screen may still be down, so these ticks take none. */
    rules_enter();
    do
        pass_tick();
    while (rules_tick(0));
    show_progress();
    wait_to_play(prompt);

    rules_enter();
    do {
        update_progress();
        wait_for_move();
        if (wants_to_give_up())
            break;
        pass_tick();
    } while (rules_tick(keys_for_tick()));
    update_progress();
    pass_attempt_end();
}

static uint16_t value_of(const Counter *counter)
{
    return counter->high << 8 | counter->low;
}

/* False when the time runs out. */
static bool play_rescue(void)
{
    plan_attempt();
    for (PromptId prompt = PROMPT_READY;; prompt = PROMPT_RETRY) {
        play_attempt(prompt);
#if WITH_THINGS
        /* Time that was picked up is there again in the next attempt, so it must not add up. */
        if (value_of(&VARIABLES.time) > value_of(&level.attempt.time) &&
            OBJECTS[OBJECT_FRIEND].state != FRIEND_RESCUED)
            VARIABLES.time = level.attempt.time;
#endif
        time_left = value_of(&VARIABLES.time);
        if (OBJECTS[OBJECT_FRIEND].state == FRIEND_RESCUED)
            return true;
        if (!time_left)
            return false;
#if WITH_CHASERS
        load_level();
#endif
        level.attempt.time = VARIABLES.time;
    }
}

static void count_rescue(void)
{
    CONTROL.spot = (uint8_t)time_left % MOST_SPOTS;
#if WITH_THINGS
    score = score_so_far();
#endif
    for (uint8_t i = ++CONTROL.rescue; i; i--)
        score += time_left;
    if (score > best)
        best = score;
}

static void tell_story(void)
{
    cue_rescue();
#if WITH_CHASERS
    load_level(); /* for its traits */
#endif
    show_screen(SCREEN_STORY);
    load_level();
    pen_text(level.story);
    wait_for_key(PROMPT_ANY_KEY);
}

/* A last message that prints has the view to itself. One that is only a tune plays over the cup. */
void show_finale(void)
{
    show_screen(message_prints(SAY_ALL_RESCUED) ? SCREEN_EMPTY_VIEW : SCREEN_ENDING);
}

static void play_ending(void)
{
    music.cue = CUE_ENDING;
    show_finale();
    engine_play_message(SAY_ALL_RESCUED);
    if (message_prints(SAY_ALL_RESCUED)) {
        wait_for_key(PROMPT_ANY_KEY);
        show_screen(SCREEN_ENDING);
    }
}

static void play_game(void)
{
    while (play_rescue()) {
        count_rescue();
        if (CONTROL.rescue >= level.rescue_count) {
            play_ending();
            return;
        }
        show_screen(SCREEN_SCORE_CARD);
        engine_play_message(MESSAGE_FANFARE);
        wait_for_key(PROMPT_ANY_KEY);
        tell_story();
    }
    music.cue = CUE_SILENCE;
    show_screen(SCREEN_GAME_OVER);
    engine_play_message(MESSAGE_LAMENT);
}

static void open_game(void)
{
#if WITH_CHASERS
    rules_leave_city();
#endif
    score = 0;
    CONTROL.rescue = 0;
    load_level();
    CONTROL.spot = level.spots_size == sizeof(Position) ? 0 : SPOT_ANY;
    CONTROL.girl = choose_player();
    if (CONTROL.spot == SPOT_ANY)
        CONTROL.spot = title_frames % MOST_SPOTS;
    tell_story();
}

/* entries.s starts the engine at one of these two. */
void run_from_rescue(void)
{
    use_chosen_keys();
    for (;;) {
        play_game();
        wait_for_key(PROMPT_ANY_KEY);
        open_game();
    }
}

void run_from_title(void)
{
    load_level();
    choose_scheme(level.controls);
    open_game();
    run_from_rescue();
}
