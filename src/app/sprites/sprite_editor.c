#include "app/sprites/sprite_editor.h"

#include "game/sprite_edit/figure_edit.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmSpriteEditor, fm_sprite_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void fm_sprite_editor_finalize(GObject *object)
{
    g_object_unref(FM_SPRITE_EDITOR(object)->document);
    g_clear_weak_pointer(&FM_SPRITE_EDITOR(object)->page);
    g_free(FM_SPRITE_EDITOR(object)->easel);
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
    self->easel = g_new0(Easel, 1);
    self->easel->paint = PIXEL_INK;
    self->cursor = (GridPoint){SPRITE_SIDE / 2, SPRITE_SIDE / 2};
    self->grid = true;
}

static FmSpriteEditor *editor_for(FmPage *page)
{
    FmSpriteEditor *self = g_object_new(FM_TYPE_SPRITE_EDITOR, NULL);
    self->document = g_object_ref(fm_page_get_document(page));
    g_set_weak_pointer(&self->page, GTK_WIDGET(page));
    return self;
}

FmSpriteEditor *fm_sprite_editor_new(FmPage *page)
{
    FmSpriteEditor *self = editor_for(page);
    fm_sprite_editor_set_frame(self, sprite_index_of_frame(FRAME_BOY));
    return self;
}

FmSpriteEditor *fm_sprite_editor_new_for_letters(FmPage *page)
{
    FmSpriteEditor *self = editor_for(page);
    self->easel->is_letter = true;
    self->cursor = (GridPoint){FONT_GLYPH_SIZE / 2, FONT_GLYPH_SIZE / 2};
    fm_sprite_editor_set_letter(self, 'A');
    return self;
}

void fm_sprite_editor_changed(FmSpriteEditor *self)
{
    g_signal_emit(self, changed_signal, 0);
}

/* Returns whether they differ from the easel's. */
static bool gather(FmSpriteEditor *self, Sprite *sprites, int *count)
{
    const Game *game = fm_document_get_game(self->document);
    if (self->easel->is_letter) {
        *count = 1;
        *sprites = sprite_from_glyph(font_get(&game->look.font, self->letter));
        return memcmp(sprites, easel_sprite(self->easel), sizeof *sprites) != 0;
    }
    bool differ = false;
    *count = 0;
    for (int frame = 0; frame < FRAME_TOTAL; frame++)
        if (self->frames.has[frame]) {
            sprites[*count] = game_frame(game, frame);
            differ |= memcmp(&sprites[*count], &self->easel->work.pictures[*count].sprite,
                             sizeof(Sprite)) != 0;
            ++*count;
        }
    return differ;
}

static bool has_extra(const FrameSet *frames)
{
    return memchr(frames->has + SPRITE_COUNT, true, OPEN_SPRITE_COUNT - SPRITE_COUNT) != NULL;
}

void fm_sprite_editor_select(FmSpriteEditor *self, const FrameSet *frames, int in_hand)
{
    Easel *easel = self->easel;
    fm_sprite_editor_finish(self);
    fm_document_interrupt(self->document);
    self->frames = *frames;
    self->shows_extras |= has_extra(frames);
    self->frame = self->anchor =
        in_hand < FRAME_TOTAL && frames->has[in_hand] ? in_hand : frame_set_first(frames);
    Sprite sprites[OPEN_SPRITE_COUNT];
    int count, before = 0;
    gather(self, sprites, &count);
    for (int frame = 0; frame < self->frame; frame++)
        before += frames->has[frame];
    easel_load(easel, sprites, count, before, frame_is_block(self->frame));
    if (easel->is_block && easel->paint != PIXEL_PAPER)
        easel->paint = PIXEL_INK;
    fm_sprite_editor_changed(self);
}

void fm_sprite_editor_set_letter(FmSpriteEditor *self, uint8_t letter)
{
    fm_sprite_editor_finish(self);
    fm_document_interrupt(self->document);
    self->letter = letter;
    Sprite sprite;
    int count;
    gather(self, &sprite, &count);
    easel_load(self->easel, &sprite, count, 0, true);
    fm_sprite_editor_changed(self);
}

void fm_sprite_editor_set_frame(FmSpriteEditor *self, int frame)
{
    const FrameSet alone = frame_set_around(frame, SCOPE_FRAME);
    fm_sprite_editor_select(self, &alone, frame);
}

void fm_sprite_editor_show_extras(FmSpriteEditor *self, bool shown)
{
    if (!shown && has_extra(&self->frames))
        fm_sprite_editor_set_frame(self, sprite_index_of_frame(FRAME_ANT));
    self->shows_extras = shown;
    fm_sprite_editor_changed(self);
}

static bool is_listed(const FmSpriteEditor *self, int frame)
{
    return frame_is_block(frame)
               ? frame_is_listed(fm_document_get_game(self->document), frame, self->frame)
               : frame_exists(frame) && (self->shows_extras || !frame_is_extra(frame));
}

/* `from` itself at either end of the list. */
static int next_listed(const FmSpriteEditor *self, int from, int stride)
{
    for (int frame = from + stride; frame >= 0 && frame < FRAME_TOTAL; frame += stride)
        if (is_listed(self, frame))
            return frame;
    return from;
}

int fm_sprite_editor_step(const FmSpriteEditor *self, int frame, GridPoint step)
{
    if (step.x)
        return next_listed(self, frame, step.x);
    const int column = frame % STRIP_LENGTH;
    const int to = next_listed(self, frame - column, step.y * STRIP_LENGTH) + column;
    return is_listed(self, to) ? to : next_listed(self, to, -1);
}

void fm_sprite_editor_extend(FmSpriteEditor *self, int frame)
{
    const int anchor = self->anchor;
    const FrameSet range = frame_set_between(anchor, frame);
    fm_sprite_editor_select(self, &range, frame);
    if (range.has[anchor])
        self->anchor = anchor;
}

void fm_sprite_editor_reload(FmSpriteEditor *self)
{
    Easel *easel = self->easel;
    Sprite sprites[OPEN_SPRITE_COUNT];
    int count;
    if (self->shows_extras &&
        game_sprite_count(fm_document_get_game(self->document)) == SPRITE_COUNT)
        fm_sprite_editor_show_extras(self, false);
    if (!game_has_frame(fm_document_get_game(self->document), self->frame))
        fm_sprite_editor_set_frame(self, FIRST_BLOCK_FRAME);
    if (gather(self, sprites, &count)) {
        if (easel->work.floating)
            easel_select(easel, (Region){0});
        easel_load(easel, sprites, count, easel->in_hand, easel->is_block);
    }
    fm_sprite_editor_changed(self);
}

static void make_edited_game(FmSpriteEditor *self, Game *game)
{
    *game = *fm_document_get_committed(self->document);
    if (self->easel->is_letter)
        font_set(&game->look.font, self->letter, glyph_from_sprite(easel_sprite(self->easel)));
    for (int frame = 0, i = 0; frame < FRAME_TOTAL; frame++)
        if (self->frames.has[frame])
            game_set_frame(game, frame, &self->easel->work.pictures[i++].sprite);
}

void fm_sprite_editor_apply(FmSpriteEditor *self, const char *label, const char *run)
{
    Game game;
    make_edited_game(self, &game);
    fm_document_commit(self->document, &game, label, run);
    fm_sprite_editor_reload(self);
}

static void show_drag(FmSpriteEditor *self, GridPoint point)
{
    self->cursor = point;
    self->cursor_shown = true;
    if (self->easel->drag.active) {
        Game game;
        make_edited_game(self, &game);
        fm_document_preview(self->document, &game);
    }
    fm_sprite_editor_changed(self);
}

void fm_sprite_editor_press(FmSpriteEditor *self, Plane plane, GridPoint point, Holds holds)
{
    fm_sprite_editor_finish(self);
    easel_press(self->easel, plane, point, holds);
    show_drag(self, point);
}

void fm_sprite_editor_move(FmSpriteEditor *self, GridPoint point, Holds holds)
{
    easel_drag_to(self->easel, point, holds);
    show_drag(self, point);
}

void fm_sprite_editor_finish(FmSpriteEditor *self)
{
    if (self->dragging_frames)
        fm_sprite_editor_cancel(self);
    if (!self->easel->drag.active)
        return;
    easel_release(self->easel);
    const bool moved = self->easel->drag.tool == EASEL_SELECT;
    fm_sprite_editor_apply(self, moved ? _("Move") : _("Paint"), NULL);
}

void fm_sprite_editor_cancel(FmSpriteEditor *self)
{
    self->dragging_frames = false;
    easel_cancel(self->easel);
    fm_document_cancel(self->document);
    fm_sprite_editor_changed(self);
}
