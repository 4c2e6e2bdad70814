/* Joins an easel to the selected frames of a document, or to a letter of its font. The widgets of
 * a page share one.
 *
 * Signal: changed ()  the frames, their pixels, the selection, the cursor or an option */
#pragma once

#include "app/page.h"
#include "game/sprite_edit/easel.h"
#include "game/sprite_edit/frame_set.h"

#define FM_TYPE_SPRITE_EDITOR fm_sprite_editor_get_type()
G_DECLARE_FINAL_TYPE(FmSpriteEditor, fm_sprite_editor, FM, SPRITE_EDITOR, GObject)

/* After changing a member, call fm_sprite_editor_changed(), or _apply() if pixels changed. */
struct _FmSpriteEditor {
    GObject parent;
    FmDocument *document;
    GtkWidget *page; /* NULL once that has gone */
    uint8_t letter;  /* if the easel is for letters, which have no frames */
    Easel *easel;    /* holds `frames`, in order */
    FrameSet frames;
    int frame;  /* the one of them that is in hand */
    int anchor; /* where a range of frames starts */
    GridPoint cursor;
    bool cursor_shown, onion_skin, grid;
    bool shows_extras;    /* the frames that only the open engine has */
    bool dragging_frames; /* in the list; whatever ends a drag on the canvas cancels it */
};

FmSpriteEditor *fm_sprite_editor_new(FmPage *page);
FmSpriteEditor *fm_sprite_editor_new_for_letters(FmPage *page);
void fm_sprite_editor_set_letter(FmSpriteEditor *self, uint8_t letter);
void fm_sprite_editor_changed(FmSpriteEditor *self);

/* Selects that frame alone. */
void fm_sprite_editor_set_frame(FmSpriteEditor *self, int frame);

/* If `in_hand` is not among `frames`, their first is taken. Selecting an extra frame shows them
 * all. */
void fm_sprite_editor_select(FmSpriteEditor *self, const FrameSet *frames, int in_hand);

/* Hiding them selects something else, if need be. */
void fm_sprite_editor_show_extras(FmSpriteEditor *self, bool shown);

/* The frame that lies next to it in the list, across or down. */
int fm_sprite_editor_step(const FmSpriteEditor *self, int frame, GridPoint step);

/* Selects the rows and columns from the anchor to `frame`. */
void fm_sprite_editor_extend(FmSpriteEditor *self, int frame);

/* Takes the document's pixels, if they are no longer the easel's. */
void fm_sprite_editor_reload(FmSpriteEditor *self);

/* Commits the easel's pixels as one step, which joins the last if both have the same `run`. */
void fm_sprite_editor_apply(FmSpriteEditor *self, const char *label, const char *run);

/* A drag shows in the document as it goes, and becomes one step when it is finished. */
void fm_sprite_editor_press(FmSpriteEditor *self, Plane plane, GridPoint point, Holds holds);
void fm_sprite_editor_move(FmSpriteEditor *self, GridPoint point, Holds holds);
void fm_sprite_editor_finish(FmSpriteEditor *self);
void fm_sprite_editor_cancel(FmSpriteEditor *self);
