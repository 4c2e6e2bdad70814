/* SPDX-License-Identifier: 0BSD */
#include "playtest/controls.h"

#include "engine/chunks.h"
#include "playtest/held_keys.h"

#define REAL_KEYS (KEY_BIT(KEY_COUNT) - 1)

KeyChoice controls_choice_in(const uint8_t *memory)
{
    const KeyChoice *choice = (const KeyChoice *)(memory + ENGINE_KEYS);
    bool is_sound = engine_version_in(memory) > 1;
    for (Action action = 0; action < ACTION_COUNT; action++)
        is_sound &= choice->keys[action] < KEY_COUNT;
    return is_sound ? *choice : (KeyChoice){KEY_SCHEME_ORIGINAL};
}

KeyChoice controls_modern_keys(const uint8_t *memory)
{
    const KeyChoice choice = controls_choice_in(memory);
    if (choice.scheme != KEY_SCHEME_ORIGINAL)
        return choice;
    /* The open engine's story card says that Space chooses a view, so there it does. */
    const uint8_t jump = engine_version_in(memory) ? KEY_C : KEY_SPACE;
    return (KeyChoice){
        KEY_SCHEME_ORIGINAL,
        {KEY_COUNT, KEY_COUNT, KEY_COUNT, KEY_COUNT, KEY_A, jump, KEY_Q, KEY_W, KEY_COUNT}};
}

/* The keys that give up and stop the music come later in the matrix than this can go. */
KeySet controls_spare_key(const uint8_t *memory)
{
    const KeyChoice choice = controls_choice_in(memory);
    KeySet taken = 0, spare = KEY_BIT(KEY_CAPS);
    for (Action action = 0; action < ACTION_COUNT && choice.scheme != KEY_SCHEME_ORIGINAL; action++)
        taken |= KEY_BIT(choice.keys[action]);
    while (spare & taken)
        spare <<= 1;
    return spare;
}

Controller controller_new(uint8_t pace, uint8_t tweaks)
{
    return (Controller){key_latch_new(pace), .direct.tweaks = tweaks};
}

bool controller_hold(Controller *controller, Input input, const uint8_t *memory, uint64_t now)
{
    const KeyChoice modern = controls_modern_keys(memory);
    KeySet keys = input.keys;
    controller->game_has_layer = modern.scheme != KEY_SCHEME_ORIGINAL;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const KeySet key = KEY_BIT(modern.keys[action]) & REAL_KEYS;
        if (input.controls & 1u << action || input.modern_keys & key)
            keys |= controller->game_has_layer ? key : KEY_BIT(KEY_COUNT + action);
    }
    /* The others stay themselves too, which does nothing in play. */
    if (modern.keys[ACTION_JUMP] == KEY_SPACE)
        input.modern_keys &= ~KEY_BIT(KEY_SPACE);
    return key_latch_hold(&controller->latch, keys | input.modern_keys, now);
}

void controller_begin_tick(Controller *controller, const uint8_t *memory, uint64_t now)
{
    KeyLatch *latch = &controller->latch;
    key_latch_begin_tick(latch, now);
    controller->direct.memory = memory;
    const uint8_t held = latch->held >> KEY_COUNT;
    /* The latch forgets a press that came early in a long message. */
    uint8_t pressed = latch->latched >> KEY_COUNT | (held & ~controller->actions_held);
    if (controller->has_prompted)
        pressed &= ~ACTION_BIT(THROW);
    controller->layer_keys = keys_from_held(direct_keys(&controller->direct, held, pressed));
    controller->actions_held = held;
    controller->tick_time = now;
    controller->is_at_turn = controller->has_prompted = false;
}

/* What the last tick was given must not look like a key that is still held. */
void controller_wait_for_turn(Controller *controller)
{
    controller->latch.latched = controller->layer_keys = 0;
    controller->is_at_turn = true;
    controller->has_prompted = false;
}

void controller_wait_for_any_key(Controller *controller)
{
    controller->direct = (Direct){.tweaks = controller->direct.tweaks};
    controller->has_prompted = true;
}

void controller_forget(Controller *controller)
{
    key_latch_forget_taps(&controller->latch);
    controller->direct = (Direct){.tweaks = controller->direct.tweaks};
    controller->layer_keys = controller->actions_held = 0;
    controller->is_at_turn = controller->has_prompted = false;
}

/* An action also answers a wait, with a key that does nothing in play. */
KeySet controller_keys(const Controller *controller, uint64_t now)
{
    /* The game's layer has looked by then, and must see the key go up before a second tap. */
    enum { LOOK_TSTATES = 10000 };
    KeyLatch latch = controller->latch;
    if (controller->game_has_layer && now - controller->tick_time > LOOK_TSTATES)
        latch.latched = 0;
    const KeySet keys = key_latch_keys(&latch, now);
    const bool is_in_tick = now - controller->tick_time < latch.longest_tick;
    const bool needs_tick =
        controller->is_at_turn && (controller->direct.unfinished || controller->direct.fuse);
    const KeySet answer = keys || needs_tick ? KEY_BIT(KEY_Z) : 0;
    return (keys & REAL_KEYS ? keys & REAL_KEYS : answer) |
           (is_in_tick ? controller->layer_keys : 0);
}
