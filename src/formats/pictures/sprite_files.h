/* Sprites and block pictures as sheets and as assembly. Sheets are written as PNG, and read from
 * any picture: tones.h says which of its colours are ink, paper and see-through. A sheet may be
 * scaled up by any whole number, and a pixel that looks as it did keeps its two bits. */
#pragma once

#include "formats/parts/parts.h"
#include "game/sprite_edit/clip.h"

/* 64x240: four frames to a row. */
PartExporter sprites_export_png;
PartImporter sprites_import_png;

PartExporter sprites_export_asm;

/* 32x16. What lies outside the hexagons is ignored, and transparent inside them is paper. */
PartExporter blocks_export_png;
PartImporter blocks_import_png;

/* One frame, 16x16. */
GBytes *frame_export_png(const Sprite *sprite);
gboolean frame_import_png(Sprite *sprite, GBytes *bytes, GError **error);

/* For the clipboard: up to 16x16, or a scaled frame. */
GBytes *clip_export_png(const SpriteClip *clip);
gboolean clip_import_png(SpriteClip *clip, GBytes *bytes, GError **error);

typedef enum { SHEET_SPRITES, SHEET_BLOCKS, SHEET_FRAME } SheetKind;

/* Tells from a picture's size what it holds. */
gboolean sheet_identify(GBytes *bytes, SheetKind *kind, GError **error);
