#include "app/sprites/sprites_page.h"

#include "app/files.h"
#include "app/lazy_menu.h"
#include "app/sprites/cast_picker.h"
#include "app/sprites/paint_menu.h"
#include "app/sprites/paint_tools.h"
#include "app/sprites/paints.h"
#include "app/sprites/sprite_actions.h"
#include "app/sprites/sprite_canvas.h"
#include "app/sprites/sprite_exchange.h"
#include "app/sprites/sprite_previews.h"
#include "app/sprites/transform_buttons.h"
#include "app/window_room.h"
#include "config.h"
#include "formats/parts/parts.h"
#include <glib/gi18n.h>

struct _FmSpritesPage {
    FmPage parent;
    FmRoomWatch room_watch;
    FmSpriteEditor *editor;

    FmFrameList *frames;
    GMenuModel *frame_menu;
    GtkMenuButton *casts;
    FmSpriteLinks *links;
    FmSpriteCanvas *picture_canvas, *mask_canvas, *data_canvas;
    FmSpritePreviews *previews;
    GtkAspectFrame *planes_frame;
    GtkWidget *mask_plane;
    FmPaints *paints;
    GtkLabel *title;
    GtkInscription *several, *status;
    GtkMenuButton *generate_button, *files_button;
    GMenuModel *generate_menu, *files_menu;
};

G_DEFINE_FINAL_TYPE(FmSpritesPage, fm_sprites_page, FM_TYPE_PAGE)

enum { ROOM_FOR_PREVIEWS_AND_GAME = 1400 };

/* Three by two, less ample room for the captions, so that both planes get one size. */
static const float three_planes_ratio = 1.34F;

FmSpriteEditor *fm_sprites_page_get_editor(FmSpritesPage *self)
{
    return self->editor;
}

FmFrameList *fm_sprites_page_get_frame_list(FmSpritesPage *self)
{
    return self->frames;
}

FmSpriteLinks *fm_sprites_page_get_links(FmSpritesPage *self)
{
    return self->links;
}

void fm_sprites_show(GtkWidget *from, int frame)
{
    fm_sprite_editor_set_frame(FM_SPRITES_PAGE(fm_page_show(from, "sprites"))->editor, frame);
}

void fm_sprites_page_show_casts(FmSpritesPage *self, bool shown)
{
    if (shown)
        gtk_menu_button_popup(self->casts);
    else
        gtk_menu_button_popdown(self->casts);
}

static void fill_casts(GtkMenuButton *button, gpointer page)
{
    gtk_popover_set_child(gtk_menu_button_get_popover(button),
                          fm_cast_picker_new(fm_page_get_document(page)));
}

static char *describe_cursor(const FmSpriteEditor *editor)
{
    static const char *const states[] = {N_("paper"), N_("ink"), N_("see-through"), N_("ink")};
    const GridPoint at = editor->cursor;
    const Region selection = editor->easel->work.selection;
    if (!editor->cursor_shown || !region_contains(REGION_WHOLE, at.x, at.y))
        return selection.width ? g_strdup_printf(_("Selection of %d×%d at %d, %d"), selection.width,
                                                 selection.height, selection.x, selection.y)
                               : g_strdup(_("The right button erases, and Alt+click picks"));
    const Pixel pixel = sprite_pixel(easel_sprite(editor->easel), at.x, at.y);
    if (editor->easel->is_block)
        return g_strdup_printf(_("%d, %d: %s"), at.x, at.y, _(states[pixel]));
    return g_strdup_printf(_("%d, %d: %s (mask %d, data %d)"), at.x, at.y, _(states[pixel]),
                           pixel >> 1, pixel & 1);
}

static void on_editor_changed(FmSpritesPage *self)
{
    g_autofree char *title = frame_describe(self->editor->frame);
    g_autofree char *status = describe_cursor(self->editor);
    const int count = self->editor->easel->count;
    g_autofree char *several =
        g_strdup_printf(ngettext("Editing %d frame · Escape keeps one",
                                 "Editing %d frames · Escape keeps one", count),
                        count);
    gtk_label_set_label(self->title, title);
    gtk_inscription_set_text(self->several, count > 1 ? several : "");
    gtk_inscription_set_text(self->status, status);
    const bool is_block = self->editor->easel->is_block;
    gtk_widget_set_visible(self->mask_plane, !is_block);
    fm_paints_offer_masks(self->paints, !is_block);
    gtk_aspect_frame_set_ratio(self->planes_frame, is_block ? 1 : three_planes_ratio);
}

static void fm_sprites_page_refresh(FmPage *page, GameParts parts)
{
    fm_sprite_editor_reload(FM_SPRITES_PAGE(page)->editor);
    fm_sprite_previews_refresh(FM_SPRITES_PAGE(page)->previews, parts);
}

static void fm_sprites_page_interrupt(FmPage *page)
{
    if (FM_SPRITES_PAGE(page)->editor)
        fm_sprite_editor_finish(FM_SPRITES_PAGE(page)->editor);
}

static void fm_sprites_page_save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "frame", "i", FM_SPRITES_PAGE(page)->editor->frame);
}

static void fm_sprites_page_restore_view(FmPage *page, GVariantDict *view)
{
    int frame;
    if (g_variant_dict_lookup(view, "frame", "i", &frame) &&
        game_has_frame(fm_document_get_game(fm_page_get_document(page)), frame))
        fm_sprite_editor_set_frame(FM_SPRITES_PAGE(page)->editor, frame);
}

static bool is_picture(GFile *file)
{
    g_autofree char *name = fm_file_name(file);
    return part_format_reads(part_first_format("blocks", NULL), name);
}

static gboolean fm_sprites_page_take_dropped(FmPage *page, GFile *file)
{
    if (!is_picture(file))
        return FALSE;
    fm_sprites_import_picture(GTK_WIDGET(page), file);
    return TRUE;
}

/* Any other file is left to the window. */
static void on_dragged_file_known(GtkDropTarget *target)
{
    const GValue *file = gtk_drop_target_get_value(target);
    if (file && !is_picture(g_value_get_object(file)))
        gtk_drop_target_reject(target);
}

static gboolean on_dropped_on_frames(FmPage *page, const GValue *file, double x, double y)
{
    fm_frame_list_select_at(FM_SPRITES_PAGE(page)->frames, x, y);
    return fm_sprites_page_take_dropped(page, g_value_get_object(file));
}

static void take_drops_on_frames(FmSpritesPage *self)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    gtk_drop_target_set_preload(target, TRUE);
    fm_frame_list_add_drop_target(self->frames, target);
    g_signal_connect(target, "notify::value", G_CALLBACK(on_dragged_file_known), NULL);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped_on_frames), self);
}

static gboolean fm_sprites_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_SPRITES_PAGE(widget)->picture_canvas));
}

/* In a narrow window the running game takes the previews' place. */
static void fit_room(GtkWidget *page, FmRoom room)
{
    GtkWidget *previews = GTK_WIDGET(FM_SPRITES_PAGE(page)->previews);
    gtk_widget_set_visible(gtk_widget_get_ancestor(previews, GTK_TYPE_SCROLLED_WINDOW),
                           !room.game_beside || room.width >= ROOM_FOR_PREVIEWS_AND_GAME);
}

static void fm_sprites_page_constructed(GObject *object)
{
    FmSpritesPage *self = FM_SPRITES_PAGE(object);
    G_OBJECT_CLASS(fm_sprites_page_parent_class)->constructed(object);
    self->editor = fm_sprite_editor_new(FM_PAGE(self));
    fm_frame_actions_add(self, fm_paint_actions_install(self->editor));
    fm_frame_list_attach(self->frames, self->editor, self->frame_menu);
    take_drops_on_frames(self);
    gtk_menu_button_set_create_popup_func(self->casts, fill_casts, self, NULL);
    fm_sprite_links_attach(self->links, self->editor);
    fm_sprite_canvas_attach(self->picture_canvas, self->editor, PLANE_PICTURE);
    fm_sprite_canvas_attach(self->mask_canvas, self->editor, PLANE_MASK);
    fm_sprite_canvas_attach(self->data_canvas, self->editor, PLANE_DATA);
    fm_sprite_previews_attach(self->previews, self->editor, GTK_WIDGET(self));
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_editor_changed), self,
                            G_CONNECT_SWAPPED);
}

static void fm_sprites_page_finalize(GObject *object)
{
    g_object_unref(FM_SPRITES_PAGE(object)->editor);
    G_OBJECT_CLASS(fm_sprites_page_parent_class)->finalize(object);
}

static void fm_sprites_page_class_init(FmSpritesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_sprites_page_constructed;
    G_OBJECT_CLASS(class)->finalize = fm_sprites_page_finalize;
    widget_class->grab_focus = fm_sprites_page_grab_focus;
    page_class->commands = fm_sprite_commands;
    page_class->parts = PART_SPRITES | PART_BLOCKS;
    page_class->refresh = fm_sprites_page_refresh;
    page_class->interrupt = fm_sprites_page_interrupt;
    page_class->save_view = fm_sprites_page_save_view;
    page_class->restore_view = fm_sprites_page_restore_view;
    page_class->take_dropped = fm_sprites_page_take_dropped;

    g_type_ensure(FM_TYPE_FRAME_LIST);
    g_type_ensure(FM_TYPE_PAINT_MENU);
    g_type_ensure(FM_TYPE_PAINT_TOOLS);
    g_type_ensure(FM_TYPE_PAINTS);
    g_type_ensure(FM_TYPE_SPRITE_CANVAS);
    g_type_ensure(FM_TYPE_SPRITE_LINKS);
    g_type_ensure(FM_TYPE_SPRITE_PREVIEWS);
    g_type_ensure(FM_TYPE_TRANSFORM_BUTTONS);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/sprites/page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, frames);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, frame_menu);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, casts);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, links);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, several);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, picture_canvas);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, mask_canvas);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, data_canvas);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, previews);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, planes_frame);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, mask_plane);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, paints);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, title);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, status);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, generate_button);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, generate_menu);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, files_button);
    gtk_widget_class_bind_template_child(widget_class, FmSpritesPage, files_menu);
}

static void fm_sprites_page_init(FmSpritesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->generate_button, self->generate_menu);
    fm_set_lazy_menu(self->files_button, self->files_menu);
    fm_room_watch(&self->room_watch, GTK_WIDGET(self), fit_room);
}
