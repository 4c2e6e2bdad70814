#include "app/sprites/sprite_editor.h"

#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmSpriteEditor, fm_sprite_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void fm_sprite_editor_finalize(GObject *object)
{
    g_object_unref(FM_SPRITE_EDITOR(object)->document);
    G_OBJECT_CLASS(fm_sprite_editor_parent_class)->finalize(object);
}

static void fm_sprite_editor_class_init(FmSpriteEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_sprite_editor_finalize;
    changed_signal = g_signal_new("changed", FM_TYPE_SPRITE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void fm_sprite_editor_init(FmSpriteEditor *self)
{
    self->easel.paint = PIXEL_INK;
    self->cursor = (GridPoint){SPRITE_SIDE / 2, SPRITE_SIDE / 2};
    self->grid = true;
}

FmSpriteEditor *fm_sprite_editor_new(FmDocument *document)
{
    FmSpriteEditor *self = g_object_new(FM_TYPE_SPRITE_EDITOR, NULL);
    self->document = g_object_ref(document);
    fm_sprite_editor_set_frame(self, sprite_index_of_frame(FRAME_BOY));
    return self;
}

char *editor_frame_describe(int frame)
{
    if (frame < FIRST_BLOCK_FRAME)
        return frame_describe(frame);
    return g_strdup(frame == FIRST_BLOCK_FRAME ? _("Block, in views 0 and 2")
                                               : _("Block, in views 1 and 3"));
}

char *editor_frame_label(int frame)
{
    if (frame < FIRST_BLOCK_FRAME)
        return frame_label(frame);
    return g_strdup_printf("block_%d", frame - FIRST_BLOCK_FRAME);
}

const Sprite *editor_frame_of(const Game *game, int frame)
{
    return frame < FIRST_BLOCK_FRAME ? &game->sprites[frame]
                                     : &game->blocks[frame - FIRST_BLOCK_FRAME];
}

void fm_sprite_editor_changed(FmSpriteEditor *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static const Sprite *shown_sprite(FmSpriteEditor *self)
{
    return editor_frame_of(fm_document_get_game(self->document), self->frame);
}

void fm_sprite_editor_set_frame(FmSpriteEditor *self, int frame)
{
    fm_sprite_editor_finish(self);
    fm_document_interrupt(self->document);
    self->frame = frame;
    Easel *easel = &self->easel;
    easel_load(easel, shown_sprite(self), frame >= FIRST_BLOCK_FRAME);
    if (easel->is_block && easel->paint != PIXEL_PAPER)
        easel->paint = PIXEL_INK;
    fm_sprite_editor_changed(self);
}

void fm_sprite_editor_reload(FmSpriteEditor *self)
{
    Easel *easel = &self->easel;
    if (memcmp(shown_sprite(self), &easel->work.sprite, sizeof(Sprite)) != 0) {
        if (easel->work.floating)
            easel_select(easel, (Region){0});
        easel_load(easel, shown_sprite(self), easel->is_block);
    }
    fm_sprite_editor_changed(self);
}

static void copy_game(FmSpriteEditor *self, Game *game)
{
    *game = *fm_document_get_committed(self->document);
    *(Sprite *)editor_frame_of(game, self->frame) = self->easel.work.sprite;
}

void fm_sprite_editor_apply(FmSpriteEditor *self, const char *label, const char *run)
{
    Game game;
    copy_game(self, &game);
    fm_document_commit(self->document, &game, label, run);
    fm_sprite_editor_reload(self);
}

static void show_drag(FmSpriteEditor *self, GridPoint point)
{
    self->cursor = point;
    self->cursor_shown = true;
    if (self->easel.drag.active) {
        Game game;
        copy_game(self, &game);
        fm_document_preview(self->document, &game);
    }
    fm_sprite_editor_changed(self);
}

void fm_sprite_editor_press(FmSpriteEditor *self, Plane plane, GridPoint point, Holds holds)
{
    fm_sprite_editor_finish(self);
    easel_press(&self->easel, plane, point, holds);
    show_drag(self, point);
}

void fm_sprite_editor_move(FmSpriteEditor *self, GridPoint point, Holds holds)
{
    easel_drag_to(&self->easel, point, holds);
    show_drag(self, point);
}

void fm_sprite_editor_finish(FmSpriteEditor *self)
{
    if (!self->easel.drag.active)
        return;
    easel_release(&self->easel);
    const bool moved = self->easel.drag.tool == EASEL_SELECT;
    fm_sprite_editor_apply(self, moved ? _("Move") : _("Paint"), NULL);
}

void fm_sprite_editor_cancel(FmSpriteEditor *self)
{
    easel_cancel(&self->easel);
    fm_document_cancel(self->document);
    fm_sprite_editor_changed(self);
}
