/* SPDX-License-Identifier: 0BSD
 * What the engine's C and assembly offer one another. For SDCC only. */
#pragma once

#include "engine/map.h"
#include "engine/screens.h"
#include "rules/spectrum.h"

#define CONTROL (*(EngineControl *)ENGINE_CONTROL)

/* entries.s: each does nothing, at the address that layout.h gives it. */
void pass_title(void);
void pass_any_key(void);
void pass_set_up(void);
void pass_tick(void);
void pass_attempt_end(void);

/* frame.s */
extern uint8_t pace;
extern volatile uint8_t joystick_absent;
void wait_for_tick(void);
#define wait_for_frame() __asm__("halt")

/* fetch.s. A chunk is fetched to an address in the work area. */
const uint8_t *chunk_address(ChunkId chunk);
void fetch_chunk(ChunkId chunk, uint16_t address);

/* front/screen.s and front/pen.s */
void show_screen(ScreenId screen);
void show_prompt(PromptId prompt);
void pen_text(const char *text);

/* message.s */
bool message_prints(uint8_t saying);

/* sound.s */
void play_sound(uint8_t code);

/* gauges.s */
extern char digits[DIGIT_COUNT + 1];
void spell_number(uint32_t number);

/* controls.c */
typedef enum { CHOICE_BOY, CHOICE_GIRL, CHOICE_NONE } Choice;
HeldKeys held_keys(void);
bool is_give_up_held(void);
bool is_any_key_held(void);
Choice held_choice(void);
