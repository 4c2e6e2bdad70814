/* SPDX-License-Identifier: 0BSD
 * The screens. They only draw; game.c does the waiting. */
#pragma once

#include "engine/front/pen.h"

typedef struct {
    uint32_t score, best;
    uint16_t time_left;
} Tally;

extern Tally tally;

/* panel.c */
void show_view_frame(void);
void show_panel(void);
void show_prompt(WordingKey key);
void hide_prompt(void);

/* cards.c */
void show_title(void);
void show_story(void);
void show_score_card(void);
void show_game_over(void);
void show_ending(void);
