/* Ready-made fonts to start from. */
#pragma once

#include "game/font.h"

typedef enum { FONT_STANDARD, FONT_CIRCUIT, FONT_KEEP, FONT_BUBBLE, READY_FONT_COUNT } ReadyFont;

/* Translated. */
const char *font_label(ReadyFont choice);

/* Replaces every letter. */
void font_choose(GameFont *font, ReadyFont choice);
