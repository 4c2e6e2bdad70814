#pragma once

#include "render/picture.h"

/* A failure names the first pixel that differs. */
void assert_same_picture(const Picture *a, const Picture *b);

Picture *test_read_picture(GBytes *bytes, GError **error);
