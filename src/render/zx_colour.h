/* SPDX-License-Identifier: 0BSD */
#pragma once

/* One of the Spectrum's eight colours, as 0xAARRGGBB. */
#define ZX_COLOUR(colour, is_bright)                                                               \
    (0xFF000000u |                                                                                 \
     ((is_bright) ? 0xFFu : 0xD7u) * (((colour)&1) | ((colour)&4) << 6 | ((colour)&2) << 15))
