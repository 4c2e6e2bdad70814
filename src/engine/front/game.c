/* SPDX-License-Identifier: 0BSD
 * The course of a game, from the title to its end and round again. */
#include "engine/front/screens.h"
#include "rules/place.h"
#include <string.h>

enum { TOUR_FRAMES_PER_STEP = 4 };

/* As in a message. A tune ends with a zero. */
#define NOTE(semitone, length) (0x80 | ((length)-1) << 4 | (semitone))

uint8_t engine_tweaks;
Tally tally;

static Attempt attempt;
static uint8_t tour_stop;

static void play_tune(const uint8_t *tune)
{
    for (; *tune; tune++)
        play_sound(*tune);
}

static void wait_for_release(void)
{
    do
        wait_for_frame();
    while (is_any_key_held());
}

static void wait_for_key(WordingKey prompt)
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

/* Behind the title, the view wanders from one rescue's first spot to the next. */
static void step_tour(void)
{
    const Position *spot = DATA.rescues[tour_stop].spots;
    if (!step_toward(spot->y - CENTRED_V, &VARIABLES.origin_y) &&
        !step_toward(spot->x - CENTRED_U, &VARIABLES.origin_x) && ++tour_stop >= DATA.rescue_count)
        tour_stop = 0;
    engine_draw();
}

static Choice choose_player(void)
{
    VARIABLES.view = 0;
    VARIABLES.origin_x = DATA.start.x - CENTRED_U;
    VARIABLES.origin_y = DATA.start.y - CENTRED_V;
    show_title();
    engine_draw();
    wait_for_release();
    for (uint8_t frame = 1;; frame++) {
        pass_title();
        Choice choice = held_choice();
        if (choice != CHOICE_NONE)
            return choice;
        if (frame % TOUR_FRAMES_PER_STEP == 0)
            step_tour();
        wait_for_frame();
    }
}

static void plan_attempt(void)
{
    attempt.start = DATA.start;
    attempt.spot = DATA.rescues[CONTROL.rescue].spots[CONTROL.spot];
    memcpy(attempt.ant_homes, DATA.ant_homes, sizeof attempt.ant_homes);
    attempt.time = DATA.time;
    attempt.ammo = DATA.ammo;
    attempt.energy = DATA.energy;
    attempt.ant_period = DATA.ant_period;
    attempt.rescues_done = CONTROL.rescue;
    attempt.girl = CONTROL.girl;
}

static void play_attempt(WordingKey prompt)
{
    engine_tweaks = DATA.tweaks;
    pace = DATA.pace;
    rules_set_up(&attempt);
    pass_set_up();
    show_panel();

    /* The key that closed the last screen may still be down, so these ticks take none. */
    rules_enter();
    do
        pass_tick();
    while (rules_tick(0));
    wait_for_key(prompt);
    hide_prompt();

    rules_enter();
    do {
        wait_for_tick();
        if (is_give_up_held())
            break;
        pass_tick();
    } while (rules_tick(held_keys()));
    pass_attempt_end();
}

/* False when the time runs out. */
static bool play_rescue(void)
{
    plan_attempt();
    for (WordingKey prompt = WORDING_READY;; prompt = WORDING_RETRY) {
        play_attempt(prompt);
        attempt.time = VARIABLES.time;
        tally.time_left = VARIABLES.time.high << 8 | VARIABLES.time.low;
        if (OBJECTS[OBJECT_FRIEND].state == FRIEND_RESCUED)
            return true;
        if (!tally.time_left)
            return false;
    }
}

static void count_rescue(void)
{
    CONTROL.spot = (uint8_t)tally.time_left % ENGINE_SPOTS;
    for (uint8_t i = ++CONTROL.rescue; i; i--)
        tally.score += tally.time_left;
    if (tally.score > tally.best)
        tally.best = tally.score;
}

static void tell_story(void)
{
    show_story();
    wait_for_key(WORDING_ANY_KEY);
}

/* A last message that prints has the view to itself. One that is only a tune plays over the cup. */
void show_finale(void)
{
    if (message_prints(SAY_ALL_RESCUED))
        show_view_frame();
    else
        show_ending();
}

static void play_ending(void)
{
    show_finale();
    engine_play_message(SAY_ALL_RESCUED);
    if (message_prints(SAY_ALL_RESCUED)) {
        wait_for_key(WORDING_ANY_KEY);
        show_ending();
    }
}

static void play_game(void)
{
    static const uint8_t fanfare[] = {
        NOTE(2, 2), NOTE(7, 2), NOTE(11, 2), NOTE(9, 2), NOTE(11, 2), NOTE(14, 6), 0,
    };
    static const uint8_t lament[] = {NOTE(8, 4), NOTE(7, 4), NOTE(3, 4), NOTE(5, 3), NOTE(0, 8), 0};

    tally.score = 0;
    while (play_rescue()) {
        count_rescue();
        if (CONTROL.rescue >= DATA.rescue_count) {
            play_ending();
            return;
        }
        show_score_card();
        play_tune(fanfare);
        wait_for_key(WORDING_ANY_KEY);
        tell_story();
    }
    show_game_over();
    play_tune(lament);
}

static void open_game(void)
{
    CONTROL.rescue = 0;
    CONTROL.spot = 0;
    CONTROL.girl = choose_player();
    tell_story();
}

/* entries.s starts the engine at one of these two. */
void run_from_rescue(void)
{
    for (;;) {
        play_game();
        wait_for_key(WORDING_ANY_KEY);
        open_game();
    }
}

void run_from_title(void)
{
    open_game();
    run_from_rescue();
}
