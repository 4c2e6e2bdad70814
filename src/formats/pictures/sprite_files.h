/* Sprites and block pictures as sheets and as assembly. Sheets are written as PNG, and read from
 * any picture: tones.h says which of its colours are ink, paper and see-through. A sheet may be
 * scaled up by any whole number, and a pixel that looks as it did keeps its two bits. */
#pragma once

#include "formats/part_coding.h"
#include "game/sprite_edit/frame_sheet.h"

/* Four frames to a row, with the extra ones unless they are the defaults. Import takes all the
 * frames in any other grid too. */
PartExporter sprites_export_png;
PartImporter sprites_import_png;

/* Any strip or grid, to the frames from `first` on. */
gboolean sprites_import_png_from(Game *game, GBytes *bytes, int first, GError **error);

PartExporter sprites_export_asm;

/* 32x16. What lies outside the hexagons is ignored, and transparent inside them is paper. */
PartExporter blocks_export_png;
PartImporter blocks_import_png;

/* Four to a row if that fills the rows, and otherwise in one. */
GBytes *sheet_export_png(const FrameSheet *sheet);

typedef enum {
    SHEET_OF_FRAMES, /* any strip or grid, row by row */
    SHEET_OF_BLOCKS, /* the same, of which only the hexagons count */
    SHEET_PASTED     /* frames, or one clip that is smaller than a frame */
} SheetKind;

gboolean sheet_read(FrameSheet *sheet, SheetKind kind, GBytes *bytes, GError **error);

/* For a new version of a picture that had `count` frames. It is taken to have as many if it can,
 * though it may now be so plain that it could be fewer and larger ones. */
gboolean sheet_read_again(FrameSheet *sheet, SheetKind kind, int count, GBytes *bytes,
                          GError **error);

/* For a picture that comes with no word of what it is. All the sprites, and two solid hexagons,
 * have a place of their own, which then replaces `chosen`. */
gboolean sheet_read_for(FrameSheet *sheet, FrameSet *chosen, GBytes *bytes, GError **error);
