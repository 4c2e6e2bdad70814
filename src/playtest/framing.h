#pragma once

#include "render/picture.h"

/* A copy of a Display's picture, with or without its border. */
Picture *framing_copy(const Picture *whole, gboolean with_border);
