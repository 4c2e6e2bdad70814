#include "app/look/font_page.h"

#include "app/files.h"
#include "app/import/importing.h"
#include "app/lazy_menu.h"
#include "app/look/font_picker.h"
#include "app/look/font_preview.h"
#include "app/look/letter_list.h"
#include "app/sprites/paint_menu.h"
#include "app/sprites/paint_tools.h"
#include "app/sprites/paints.h"
#include "app/sprites/sprite_actions.h"
#include "app/sprites/sprite_canvas.h"
#include "app/sprites/transform_buttons.h"
#include "app/window_room.h"
#include "config.h"
#include "formats/parts/parts.h"
#include "formats/pictures/fonts.h"
#include "game/accents.h"
#include "spectrum/screen.h"
#include <glib/gi18n.h>

struct _FmFontPage {
    FmPage parent;
    FmRoomWatch room_watch;
    FmSpriteEditor *editor;

    FmLetterList *letters;
    GtkMenuButton *fonts;
    GtkLabel *title;
    GtkInscription *note;
    FmSpriteCanvas *canvas;
    FmFontPreview *preview;
    GtkMenuButton *files_button;
    GMenuModel *files_menu;
};

G_DEFINE_FINAL_TYPE(FmFontPage, fm_font_page, FM_TYPE_PAGE)

enum {
    ROOM_FOR_PAINTER = 640,
    ROOM_FOR_PREVIEW_AND_GAME = 1500,
    PREVIEW_WIDTH = SCREEN_WIDTH + 16
};

static char *name_of(uint8_t letter)
{
    return letter == ' ' ? g_strdup(C_("a letter", "Space"))
                         : charset_decode((const char[]){(char)letter, 0});
}

static char *describe_source(const GameFont *font, uint8_t letter)
{
    const uint8_t plain = letter >= LETTER_FIRST_ACCENTED ? accents_plain_letter(letter) : 0;
    if (!plain)
        return g_strdup(_("The right button erases, and Alt+click picks"));
    g_autofree char *name = name_of(plain);
    return font_follows(font, letter)
               ? g_strdup_printf(_("Follows “%s” until you draw on it"), name)
               : g_strdup_printf(_("Reset makes it follow “%s” again"), name);
}

static void on_editor_changed(FmFontPage *self)
{
    const uint8_t letter = self->editor->letter;
    GameFont font = fm_document_get_game(self->editor->document)->look.font;
    g_autofree char *name = name_of(letter), *source = describe_source(&font, letter);
    gtk_label_set_label(self->title, name);
    gtk_inscription_set_text(self->note, source);

    const GameFont before = font;
    font_reset(&font, letter);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "font.reset",
                                  memcmp(&font, &before, sizeof font) != 0);
}

static void on_reset(GtkWidget *widget, const char *action, GVariant *none)
{
    FmFontPage *self = FM_FONT_PAGE(widget);
    g_autofree Game *game = fm_document_begin_edit(self->editor->document);
    font_reset(&game->look.font, self->editor->letter);
    fm_document_commit(self->editor->document, game, _("Reset Letter"), NULL);
}

static void on_choose(GtkWidget *widget, const char *action, GVariant *choice)
{
    FmFontPage *self = FM_FONT_PAGE(widget);
    g_autofree Game *game = fm_document_begin_edit(self->editor->document);
    font_choose(&game->look.font, CLAMP(g_variant_get_int32(choice), 0, READY_FONT_COUNT - 1));
    gtk_menu_button_popdown(self->fonts);
    fm_document_commit(self->editor->document, game, _("Choose Font"), NULL);
}

static void fill_fonts(GtkMenuButton *button, gpointer unused)
{
    gtk_popover_set_child(gtk_menu_button_get_popover(button), fm_font_picker_new());
}

static void on_show_fonts(GtkWidget *widget, const char *action, GVariant *none)
{
    gtk_menu_button_popup(FM_FONT_PAGE(widget)->fonts);
}

static void on_step(GtkWidget *widget, const char *action, GVariant *step)
{
    fm_letter_list_step(FM_FONT_PAGE(widget)->letters, g_variant_get_int32(step));
}

static void fm_font_page_refresh(FmPage *page, GameParts parts)
{
    fm_sprite_editor_reload(FM_FONT_PAGE(page)->editor);
    fm_font_preview_show(FM_FONT_PAGE(page)->preview, fm_page_get_document(page));
}

static void fm_font_page_interrupt(FmPage *page)
{
    if (FM_FONT_PAGE(page)->editor)
        fm_sprite_editor_finish(FM_FONT_PAGE(page)->editor);
}

static void fm_font_page_save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "letter", "y", FM_FONT_PAGE(page)->editor->letter);
}

static void fm_font_page_restore_view(FmPage *page, GVariantDict *view)
{
    uint8_t letter;
    if (g_variant_dict_lookup(view, "letter", "y", &letter) && font_index_of(letter) >= 0)
        fm_sprite_editor_set_letter(FM_FONT_PAGE(page)->editor, letter);
}

/* The window knows a .ch8 on any page, but a picture could be any part. */
static gboolean fm_font_page_take_dropped(FmPage *page, GFile *file)
{
    const PartFormat *sheet = part_format_find("font", ".png", NULL);
    g_autofree char *name = fm_file_name(file);
    if (!part_format_reads(sheet, name))
        return FALSE;
    fm_import(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))), fm_page_get_document(page), file,
              sheet->part_name);
    return TRUE;
}

static gboolean fm_font_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_FONT_PAGE(widget)->canvas));
}

/* In a narrow window the running game takes the preview's place. */
static void fit_room(GtkWidget *page, FmRoom room)
{
    GtkWidget *preview = GTK_WIDGET(FM_FONT_PAGE(page)->preview);
    const int zoom =
        room.game_beside ? 1 : CLAMP((room.width - ROOM_FOR_PAINTER) / PREVIEW_WIDTH, 1, 3);
    gtk_widget_set_visible(preview, !room.game_beside || room.width >= ROOM_FOR_PREVIEW_AND_GAME);
    gtk_widget_set_size_request(preview, zoom * PREVIEW_WIDTH, -1);
}

static void fm_font_page_constructed(GObject *object)
{
    FmFontPage *self = FM_FONT_PAGE(object);
    G_OBJECT_CLASS(fm_font_page_parent_class)->constructed(object);
    self->editor = fm_sprite_editor_new_for_letters(FM_PAGE(self));
    fm_paint_actions_install(self->editor);
    fm_letter_list_attach(self->letters, self->editor);
    fm_sprite_canvas_attach(self->canvas, self->editor, PLANE_PICTURE);
    gtk_menu_button_set_create_popup_func(self->fonts, fill_fonts, NULL, NULL);
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(on_editor_changed), self,
                            G_CONNECT_SWAPPED);
}

static void fm_font_page_finalize(GObject *object)
{
    g_object_unref(FM_FONT_PAGE(object)->editor);
    G_OBJECT_CLASS(fm_font_page_parent_class)->finalize(object);
}

static void fm_font_page_class_init(FmFontPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_font_page_constructed;
    G_OBJECT_CLASS(class)->finalize = fm_font_page_finalize;
    widget_class->grab_focus = fm_font_page_grab_focus;
    page_class->commands = fm_letter_commands;
    page_class->parts = PART_FONT;
    page_class->refresh = fm_font_page_refresh;
    page_class->interrupt = fm_font_page_interrupt;
    page_class->save_view = fm_font_page_save_view;
    page_class->restore_view = fm_font_page_restore_view;
    page_class->take_dropped = fm_font_page_take_dropped;

    gtk_widget_class_install_action(widget_class, "font.choose", "i", on_choose);
    gtk_widget_class_install_action(widget_class, "font.reset", NULL, on_reset);
    gtk_widget_class_install_action(widget_class, "font.show-fonts", NULL, on_show_fonts);
    gtk_widget_class_install_action(widget_class, "font.step", "i", on_step);

    g_type_ensure(FM_TYPE_FONT_PREVIEW);
    g_type_ensure(FM_TYPE_LETTER_LIST);
    g_type_ensure(FM_TYPE_PAINT_MENU);
    g_type_ensure(FM_TYPE_PAINT_TOOLS);
    g_type_ensure(FM_TYPE_PAINTS);
    g_type_ensure(FM_TYPE_SPRITE_CANVAS);
    g_type_ensure(FM_TYPE_TRANSFORM_BUTTONS);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/look/font_page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, letters);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, fonts);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, title);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, note);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, preview);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, files_button);
    gtk_widget_class_bind_template_child(widget_class, FmFontPage, files_menu);
}

static void fm_font_page_init(FmFontPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->files_button, self->files_menu);
    fm_room_watch(&self->room_watch, GTK_WIDGET(self), fit_room);
}
