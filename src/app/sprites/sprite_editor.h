/* Joins an easel to one frame of a document. The widgets of the Sprites page share one.
 *
 * Signal: changed ()  the frame, its pixels, the selection, the cursor or an option */
#pragma once

#include "app/document.h"
#include "game/sprite_edit/easel.h"

/* The block pictures are numbered after the sprites. */
enum { FIRST_BLOCK_FRAME = SPRITE_COUNT, EDITOR_FRAME_COUNT = SPRITE_COUNT + BLOCK_PICTURE_COUNT };

#define FM_TYPE_SPRITE_EDITOR fm_sprite_editor_get_type()
G_DECLARE_FINAL_TYPE(FmSpriteEditor, fm_sprite_editor, FM, SPRITE_EDITOR, GObject)

/* After changing a member, call fm_sprite_editor_changed(), or _apply() if pixels changed. */
struct _FmSpriteEditor {
    GObject parent;
    FmDocument *document;
    Easel easel;
    int frame;
    GridPoint cursor;
    bool cursor_shown, onion_skin, grid;
};

FmSpriteEditor *fm_sprite_editor_new(FmDocument *document);
void fm_sprite_editor_changed(FmSpriteEditor *self);
void fm_sprite_editor_set_frame(FmSpriteEditor *self, int frame);

/* Takes the document's pixels, if they are no longer the easel's. */
void fm_sprite_editor_reload(FmSpriteEditor *self);

/* Commits the easel's pixels as one step, which joins the last if both have the same `run`. */
void fm_sprite_editor_apply(FmSpriteEditor *self, const char *label, const char *run);

/* A drag shows in the document as it goes, and becomes one step when it is finished. */
void fm_sprite_editor_press(FmSpriteEditor *self, Plane plane, GridPoint point, Holds holds);
void fm_sprite_editor_move(FmSpriteEditor *self, GridPoint point, Holds holds);
void fm_sprite_editor_finish(FmSpriteEditor *self);
void fm_sprite_editor_cancel(FmSpriteEditor *self);

/* Like frame_describe() and frame_label(), for the block pictures too. */
char *editor_frame_describe(int frame);
char *editor_frame_label(int frame);
const Sprite *editor_frame_of(const Game *game, int frame);
