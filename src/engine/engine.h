/* SPDX-License-Identifier: 0BSD
 * What the engine's C and assembly offer one another. For SDCC only. */
#pragma once

#include "engine/map.h"
#include "engine/screens.h"
#include "rules/spectrum.h"

#define CONTROL (*(EngineControl *)ENGINE_CONTROL)
#define CHOSEN (*(KeyChoice *)ENGINE_KEYS)

/* entries.s: each does nothing, at the address that layout.h gives it. */
void pass_title(void);
void pass_any_key(void);
void pass_set_up(void);
void pass_turn(void);
void pass_tick(void);
void pass_attempt_end(void);

/* interrupt.s */
extern uint8_t pace;
extern uint8_t credit;
void wait_for_tick(void);
void forget_lost_time(void);
#define wait_for_frame() __asm__("halt")

/* fetch.s. The last two use the work area, and the levels are left at its start. */
const uint8_t *chunk_address(ChunkId chunk);
void fetch_levels(uint8_t slice);
void fetch_city(uint8_t city);

/* front/screen.s and front/pen.s */
extern uint8_t pen[PEN_SIZE];
void show_screen(ScreenId screen);
void draw_tour(void);
void show_prompt(PromptId prompt);
void pen_text(const char *text);

/* view/colours.s */
extern ViewColours view_colours;

/* message.s */
bool message_prints(uint8_t saying);

/* digits.s */
extern char digits[DIGIT_COUNT + 1];
void spell_number(uint32_t number);

/* keys.s. Actions come as ACTION_BITs, and a key is a SpectrumKey. */
enum { GIVE_UP_BIT = 1 << ACTION_COUNT };
extern volatile uint16_t held_actions, pressed_actions;
void note_presses_now(void);
uint16_t take_presses(void);
uint8_t joystick(void);
uint8_t is_key_held(uint8_t key);
void use_chosen_keys(void);

/* front/key_names.s */
void pen_key(uint8_t action);

/* front/choice.c */
void choose_scheme(uint8_t scheme);
/* Acts on a key of the title's menu. False if none is held. */
bool take_choice_of_keys(void);

/* front/turns.c: as wait_for_tick, but under PACE_TURNS waits for a key if the player can act. */
void wait_for_turn(void);

/* controls.c */
__sfr __banked __at(0xF7FE) keys_1_to_5;
typedef enum { CHOICE_BOY, CHOICE_GIRL, CHOICE_NONE } Choice;
HeldKeys original_keys(void);
bool wants_to_give_up(void);
bool is_any_key_held(void);
void wait_for_release(void);
Choice held_choice(void);
