/* Words made of blocks. */
#pragma once

#include "game/city_edit/clip.h"

/* Capitals five blocks high that read along x, standing up or lying on the ground. Other letters
 * give the nearest. Fails on a sign that has no shape, and on words longer than the city. */
gboolean lettering_make(Clip *clip, const char *words, bool upright, GError **error);
