#include "app/look/screens_page.h"

#include "app/files.h"
#include "app/import/importing.h"
#include "app/lazy_menu.h"
#include "app/look/layout_canvas.h"
#include "app/look/theme_picker.h"
#include "app/messages/colour_row.h"
#include "app/reveal.h"
#include "app/simple_action.h"
#include "config.h"
#include "formats/parts/parts.h"
#include "formats/parts/themes.h"
#include "game/abilities.h"
#include "game/look/backdrop.h"
#include <glib/gi18n.h>

struct _FmScreensPage {
    FmPage parent;
    GSimpleActionGroup *actions;
    ItemId chosen;
    GtkWidget *rows[ITEM_COUNT];

    GtkListBox *list;
    FmLayoutCanvas *canvas;
    GtkMenuButton *themes;
    GtkWidget *shown, *ink, *second_ink, *paper, *behind;
    GtkInscription *status;
    GtkMenuButton *picture_button;
    GMenuModel *picture_menu;
};

G_DEFINE_FINAL_TYPE(FmScreensPage, fm_screens_page, FM_TYPE_PAGE)

static const FmCommand commands[] = {
    {NULL, N_("Screens")},
    {NULL, N_("Move the Item"), "Left Right Up Down"},
    {"screens.step(-1)", N_("Previous Item"), "comma"},
    {"screens.step(1)", N_("Next Item"), "period"},
    {"screens.shown", N_("Show or Hide the Item"), "h"},
    {"screens.cancel", N_("Cancel a Drag"), "Escape"},
    {"screens.screen(0)", N_("The Title"), "1"},
    {"screens.screen(1)", N_("The Panel"), "2"},
    {"screens.screen(2)", N_("The Ending"), "3"},
    {"screens.screen(3)", N_("The Story, the Score Card and the Like"), "4"},
    {0},
};

static FmDocument *document_of(FmScreensPage *self)
{
    return fm_page_get_document(FM_PAGE(self));
}

static void show_form(FmScreensPage *self, const Game *game)
{
    const ScreenItem item = layout_get(&game->look.layout, self->chosen);
    const ItemChoices can = layout_choices(&game->look.layout, self->chosen);
    const LookScreen screen = item_screen(self->chosen);
    const bool takes_picture = screen != LOOK_CARDS;
    const bool has_picture = takes_picture && game->look.pictures[screen].present;
    const ZxColour paper = zx_paper(item_attributes(game, self->chosen).main);
    fm_action_set_state(self->actions, "screen", g_variant_new_int32(screen));
    fm_action_set_state(self->actions, "ink", g_variant_new_int32(item.ink));
    fm_action_set_state(self->actions, "second-ink", g_variant_new_int32(item.second_ink));
    fm_action_set_state(self->actions, "paper", g_variant_new_int32(item.paper));
    fm_action_set_state(self->actions, "behind", g_variant_new_boolean(item.paper == PAPER_BEHIND));
    fm_action_enable(self->actions, "bright", item.paper != PAPER_BEHIND || paper == ZX_BLACK);
    fm_action_set_state(self->actions, "bright", g_variant_new_boolean(item.is_bright));
    fm_action_enable(self->actions, "shown", can & ITEM_HIDES);
    fm_action_set_state(self->actions, "shown", g_variant_new_boolean(item.is_shown));
    fm_action_enable(self->actions, "reset", !layout_is_standard(&game->look.layout, self->chosen));
    fm_action_enable(self->actions, "import", takes_picture);
    fm_action_enable(self->actions, "export", has_picture);
    fm_action_enable(self->actions, "remove", has_picture);
    gtk_widget_set_visible(self->shown, can & ITEM_HIDES);
    gtk_widget_set_visible(self->ink, can & ITEM_HAS_INK);
    gtk_widget_set_visible(self->second_ink, can & ITEM_HAS_SECOND_INK);
    gtk_widget_set_visible(self->paper, can & ITEM_HAS_PAPER);
    gtk_widget_set_visible(self->behind, self->chosen != ITEM_CARD_BACKGROUND);
}

static char *describe_item(const Game *game, ItemId id)
{
    const Layout *layout = &game->look.layout;
    const Cells cells = item_cells(game, id);
    if (item_screen(id) == LOOK_CARDS)
        return g_strdup(_("The cards are the story, the score card and the choice of keys"));
    if (id == ITEM_TITLE_VIEW)
        return g_strdup(_("While the tour is hidden, the title has the whole screen"));
    if (!layout_get(layout, id).is_shown)
        return g_strdup(_("Hidden"));
    const ItemId under = item_overlapped(game, id);
    if (under != ITEM_COUNT)
        return g_strdup_printf(_("It overlaps “%s” · Move or hide one of them"),
                               _(item_kind(under)->label));
    if (layout_holder(layout, id) != id)
        return g_strdup(_("It moves with its box · Hide the box to move it alone"));
    return g_strdup_printf(_("Row %d, column %d · Drag it, or use the arrow keys"), cells.row,
                           cells.column);
}

static void show_list(FmScreensPage *self, const Layout *layout)
{
    for (ItemId id = 0; id < ITEM_COUNT; id++) {
        gtk_widget_set_visible(self->rows[id], item_screen(id) == item_screen(self->chosen));
        gtk_widget_set_opacity(gtk_list_box_row_get_child(GTK_LIST_BOX_ROW(self->rows[id])),
                               layout_get(layout, id).is_shown ? 1 : 0.5);
    }
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(self->rows[self->chosen]));
}

static void fm_screens_page_refresh(FmPage *page, GameParts parts)
{
    FmScreensPage *self = FM_SCREENS_PAGE(page);
    const Game *game = fm_document_get_game(document_of(self));
    if (!game_abilities(game)->has_look)
        return;
    g_autofree char *status = describe_item(game, self->chosen);
    gtk_inscription_set_text(self->status, status);
    const bool overlaps = item_overlapped(game, self->chosen) != ITEM_COUNT;
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->status),
        (const char *[]){"numeric", overlaps ? "warning" : "dim-label", NULL});
    show_list(self, &game->look.layout);
    show_form(self, game);
    fm_layout_canvas_show(self->canvas, document_of(self), self->chosen);
}

static void choose(FmScreensPage *self, ItemId id)
{
    if (self->chosen == id)
        return;
    fm_document_interrupt(document_of(self));
    const bool stays = item_screen(id) == item_screen(self->chosen);
    self->chosen = id;
    fm_screens_page_refresh(FM_PAGE(self), 0);
    if (stays)
        fm_reveal(self->rows[id]);
    else
        gtk_adjustment_set_value(gtk_list_box_get_adjustment(self->list), 0);
}

/* A hidden item would have nothing to show for being chosen. */
static ItemId first_shown(FmScreensPage *self, ItemId from)
{
    const Layout *layout = &fm_document_get_game(document_of(self))->look.layout;
    for (ItemId id = from; id < look_first_item(item_screen(from) + 1); id++)
        if (layout_get(layout, id).is_shown)
            return id;
    return from;
}

static void on_row_selected(FmScreensPage *self, GtkListBoxRow *row)
{
    if (row)
        choose(self, gtk_list_box_row_get_index(row));
}

static void on_item(GSimpleAction *action, GVariant *id, gpointer page)
{
    choose(page, g_variant_get_int32(id));
}

static void on_screen(GSimpleAction *action, GVariant *screen, gpointer page)
{
    if (g_variant_get_int32(screen) != (int)item_screen(FM_SCREENS_PAGE(page)->chosen))
        choose(page, first_shown(page, look_first_item(g_variant_get_int32(screen))));
}

static void on_step(GSimpleAction *action, GVariant *step, gpointer page)
{
    const int chosen = FM_SCREENS_PAGE(page)->chosen, first = look_first_item(item_screen(chosen));
    const int count = (int)look_first_item(item_screen(chosen) + 1) - first;
    choose(page, first + (chosen - first + count + g_variant_get_int32(step)) % count);
}

static void on_cancel(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_layout_canvas_cancel(FM_SCREENS_PAGE(page)->canvas);
}

static void on_colour(GSimpleAction *action, GVariant *value, gpointer page)
{
    FmScreensPage *self = page;
    g_autofree Game *game = fm_document_begin_edit(document_of(self));
    ScreenItem item = layout_get(&game->look.layout, self->chosen);
    if (fm_action_is(action, "ink"))
        item.ink = g_variant_get_int32(value);
    else if (fm_action_is(action, "second-ink"))
        item.second_ink = g_variant_get_int32(value);
    else if (fm_action_is(action, "paper"))
        item.paper = g_variant_get_int32(value);
    else if (fm_action_is(action, "behind"))
        item.paper = g_variant_get_boolean(value) ? PAPER_BEHIND : ZX_BLACK;
    else
        item.is_bright = g_variant_get_boolean(value);
    layout_put(&game->look.layout, self->chosen, item);
    if (!layout_fault(&game->look.layout, self->chosen))
        fm_document_commit(document_of(self), game, _("Colour the Screen"), NULL);
}

static void on_shown(GSimpleAction *action, GVariant *value, gpointer page)
{
    const bool is_shown = g_variant_get_boolean(value);
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    layout_show(&game->look.layout, FM_SCREENS_PAGE(page)->chosen, is_shown);
    fm_document_commit(document_of(page), game, is_shown ? _("Show an Item") : _("Hide an Item"),
                       NULL);
}

static void on_reset(GSimpleAction *action, GVariant *none, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    layout_reset(&game->look.layout, FM_SCREENS_PAGE(page)->chosen);
    fm_document_commit(document_of(page), game, _("Reset an Item"), NULL);
}

static void on_exchange(GSimpleAction *action, GVariant *none, gpointer page)
{
    g_autofree char *window_action = g_strconcat("win.", g_action_get_name(G_ACTION(action)), NULL);
    gtk_widget_activate_action(page, window_action, "s",
                               look_screen_name(item_screen(FM_SCREENS_PAGE(page)->chosen)));
}

static void on_remove(GSimpleAction *action, GVariant *none, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    game_set_picture(game, look_picture_part(item_screen(FM_SCREENS_PAGE(page)->chosen)), NULL);
    fm_document_commit(document_of(page), game, _("Remove the Picture"), NULL);
}

static void on_theme(GSimpleAction *action, GVariant *theme, gpointer page)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(page));
    gtk_menu_button_popdown(FM_SCREENS_PAGE(page)->themes);
    theme_apply(g_variant_get_int32(theme), game);
    fm_document_commit(document_of(page), game, _("Choose a Theme"), NULL);
}

static void fill_themes(GtkMenuButton *button, gpointer page)
{
    gtk_popover_set_child(gtk_menu_button_get_popover(button),
                          fm_theme_picker_new(document_of(page)));
}

static void add_actions(FmScreensPage *self)
{
    static const GActionEntry entries[] = {
        {"screen", on_screen, "i", "0"},
        {"item", on_item, "i"},
        {"step", on_step, "i"},
        {"cancel", on_cancel},
        {"ink", on_colour, "i", "0"},
        {"second-ink", on_colour, "i", "0"},
        {"paper", on_colour, "i", "0"},
        {"behind", NULL, NULL, "false", on_colour},
        {"bright", NULL, NULL, "false", on_colour},
        {"shown", NULL, NULL, "false", on_shown},
        {"reset", on_reset},
        {"import", on_exchange},
        {"export", on_exchange},
        {"remove", on_remove},
        {"theme", on_theme, "i"},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "screens", G_ACTION_GROUP(self->actions));
}

static bool part_reads(const char *part_name, const char *file_name)
{
    for (const PartFormat *format = part_formats(); format->part_name; format++)
        if (g_str_equal(format->part_name, part_name) && part_format_reads(format, file_name))
            return true;
    return false;
}

/* A picture goes behind the screen on show. */
static gboolean fm_screens_page_take_dropped(FmPage *page, GFile *file)
{
    g_autofree char *name = fm_file_name(file);
    const char *screen = look_screen_name(item_screen(FM_SCREENS_PAGE(page)->chosen));
    const char *part_name = part_reads(screen, name) ? screen : "layout";
    if (!part_reads(part_name, name))
        return FALSE;
    fm_import(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))), fm_page_get_document(page), file,
              part_name);
    return TRUE;
}

static void fm_screens_page_interrupt(FmPage *page)
{
    fm_layout_canvas_finish(FM_SCREENS_PAGE(page)->canvas);
}

static void fm_screens_page_save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "item", "i", FM_SCREENS_PAGE(page)->chosen);
}

static void fm_screens_page_restore_view(FmPage *page, GVariantDict *view)
{
    int id;
    if (g_variant_dict_lookup(view, "item", "i", &id) && id >= 0 && id < ITEM_COUNT)
        choose(FM_SCREENS_PAGE(page), id);
}

static gboolean fm_screens_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_SCREENS_PAGE(widget)->canvas));
}

static void fm_screens_page_replaced(FmPage *page)
{
    FM_SCREENS_PAGE(page)->chosen = first_shown(FM_SCREENS_PAGE(page), ITEM_TITLE);
}

static void fm_screens_page_constructed(GObject *object)
{
    G_OBJECT_CLASS(fm_screens_page_parent_class)->constructed(object);
    fm_screens_page_replaced(FM_PAGE(object));
}

static void fm_screens_page_finalize(GObject *object)
{
    g_object_unref(FM_SCREENS_PAGE(object)->actions);
    G_OBJECT_CLASS(fm_screens_page_parent_class)->finalize(object);
}

static void fm_screens_page_class_init(FmScreensPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_screens_page_constructed;
    G_OBJECT_CLASS(class)->finalize = fm_screens_page_finalize;
    widget_class->grab_focus = fm_screens_page_grab_focus;
    page_class->commands = commands;
    page_class->parts = PARTS_OF_SCREENS;
    page_class->refresh = fm_screens_page_refresh;
    page_class->replaced = fm_screens_page_replaced;
    page_class->interrupt = fm_screens_page_interrupt;
    page_class->save_view = fm_screens_page_save_view;
    page_class->restore_view = fm_screens_page_restore_view;
    page_class->take_dropped = fm_screens_page_take_dropped;

    g_type_ensure(FM_TYPE_COLOUR_ROW);
    g_type_ensure(FM_TYPE_LAYOUT_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/look/screens.ui");
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, list);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, themes);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, shown);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, ink);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, second_ink);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, paper);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, behind);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, status);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, picture_button);
    gtk_widget_class_bind_template_child(widget_class, FmScreensPage, picture_menu);
}

static void fm_screens_page_init(FmScreensPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->picture_button, self->picture_menu);
    add_actions(self);
    for (ItemId id = 0; id < ITEM_COUNT; id++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(item_kind(id)->label), "xalign",
                                        0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        self->rows[id] = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
        gtk_list_box_append(self->list, self->rows[id]);
    }
    gtk_menu_button_set_create_popup_func(self->themes, fill_themes, self, NULL);
    g_signal_connect_object(self->list, "row-selected", G_CALLBACK(on_row_selected), self,
                            G_CONNECT_SWAPPED);
}
