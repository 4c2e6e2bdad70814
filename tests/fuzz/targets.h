/* What libFuzzer feeds. Each target takes any bytes at all, and asserts what must hold of them. */
#pragma once

#include "formats/open/chunk.h"
#include "formats/open/frame_chunks.h"
#include "formats/web/page_game.h"
#include <glib.h>

typedef void FuzzTarget(GBytes *input);

FuzzTarget fuzz_basic, fuzz_bps, fuzz_font, fuzz_layout, fuzz_levels, fuzz_library, fuzz_messages,
    fuzz_pulses, fuzz_screen, fuzz_tapes, fuzz_vox, fuzz_wav;

/* The input is a byte for how poses are kept, a tag, and what that chunk is to hold. */
FuzzTarget fuzz_chunks;
Chunks *fuzz_sound_chunks(PoseKeeping keeping);

/* The input is an offset into fuzz_page_game(), and bytes to put there. With an offset past the
 * end, it is all the text of the game's element. */
FuzzTarget fuzz_page;
enum { FUZZ_OFFSET_SIZE = 3 };
const PageGame *fuzz_page_game(void);

/* The input is a byte that chooses one of these parts, and a picture. */
FuzzTarget fuzz_pictures;
enum { FUZZ_PICTURE_PART_COUNT = 5 };
extern const char *const fuzz_picture_parts[FUZZ_PICTURE_PART_COUNT];

/* The input is files, each after a byte for its index in FolderFiles, and its length. */
FuzzTarget fuzz_folder;
enum { FUZZ_LENGTH_SIZE = 2 };

static inline void fuzz_assert_explained(bool result, const GError *error)
{
    g_assert_true(result ? !error : error && g_utf8_validate(error->message, -1, NULL));
}
