/* The ready-made pieces for the stamp tool. */
#pragma once

#include "game/city_edit/clip.h"

int ready_stamp_count(void);

/* Untranslated. */
const char *ready_stamp_name(int index);
void ready_stamp_load(int index, Clip *clip);
