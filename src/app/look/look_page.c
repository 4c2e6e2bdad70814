#include "app/look/look_page.h"

#include "app/look/colours_page.h"
#include "app/look/font_page.h"
#include "app/look/screens_page.h"
#include "config.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

struct _FmLookPage {
    FmPage parent;
    GtkStack *tabs;
    GtkWidget *switcher, *offer;
};

G_DEFINE_FINAL_TYPE(FmLookPage, fm_look_page, FM_TYPE_PAGE)

const FmPageKind fm_look_tabs[FM_LOOK_TAB_COUNT] = {
    {"colours", N_("Colours"), .get_type = fm_colours_page_get_type},
    {"font", N_("Font"), .get_type = fm_font_page_get_type},
    {"screens", N_("Screens"), .get_type = fm_screens_page_get_type},
};

/* NULL on an engine that has no look. */
static FmPage *shown_tab(FmLookPage *self)
{
    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    if (!game_abilities(fm_document_get_game(document))->has_look)
        return NULL;
    AdwBin *holder = ADW_BIN(gtk_stack_get_visible_child(self->tabs));
    const char *name = gtk_stack_get_visible_child_name(self->tabs);
    for (int i = 0; i < FM_LOOK_TAB_COUNT && !adw_bin_get_child(holder); i++)
        if (g_str_equal(fm_look_tabs[i].name, name))
            adw_bin_set_child(holder, GTK_WIDGET(fm_page_new(&fm_look_tabs[i], document)));
    return FM_PAGE(adw_bin_get_child(holder));
}

static FmPage *show_tab(FmLookPage *self, const char *name)
{
    if (gtk_stack_get_child_by_name(self->tabs, name))
        gtk_stack_set_visible_child_name(self->tabs, name);
    return shown_tab(self);
}

static void on_tab_switched(FmLookPage *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self->tabs)) ||
        !gtk_stack_get_visible_child(self->tabs))
        return;
    fm_document_interrupt(fm_page_get_document(FM_PAGE(self)));
    shown_tab(self);
}

static void follow_engine(FmPage *page)
{
    FmLookPage *self = FM_LOOK_PAGE(page);
    const bool has_look =
        game_abilities(fm_document_get_game(fm_page_get_document(page)))->has_look;
    gtk_widget_set_visible(self->switcher, has_look);
    gtk_widget_set_visible(GTK_WIDGET(self->tabs), has_look);
    gtk_widget_set_visible(self->offer, !has_look);
}

static void fm_look_page_refresh(FmPage *page, GameParts parts)
{
    follow_engine(page);
    shown_tab(FM_LOOK_PAGE(page));
}

static void fm_look_page_save_view(FmPage *page, GVariantDict *view)
{
    FmLookPage *self = FM_LOOK_PAGE(page);
    FmPage *tab = shown_tab(self);
    g_variant_dict_insert(view, "tab", "s", gtk_stack_get_visible_child_name(self->tabs));
    if (tab)
        fm_page_save_view(tab, view);
}

static void fm_look_page_restore_view(FmPage *page, GVariantDict *view)
{
    const char *name = "";
    g_variant_dict_lookup(view, "tab", "&s", &name);
    FmPage *tab = show_tab(FM_LOOK_PAGE(page), name);
    if (tab)
        fm_page_restore_view(tab, view);
}

static gboolean fm_look_page_take_dropped(FmPage *page, GFile *file)
{
    FmPage *tab = shown_tab(FM_LOOK_PAGE(page));
    return tab && fm_page_take_dropped(tab, file);
}

static gboolean fm_look_page_grab_focus(GtkWidget *widget)
{
    FmPage *tab = shown_tab(FM_LOOK_PAGE(widget));
    return (tab && gtk_widget_grab_focus(GTK_WIDGET(tab))) ||
           gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void fm_look_page_class_init(FmLookPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    widget_class->grab_focus = fm_look_page_grab_focus;
    /* For the window's word on a lock. The look's other parts would draw dropped pictures. */
    page_class->parts = PART_LAYOUT;
    page_class->refresh = fm_look_page_refresh;
    page_class->replaced = follow_engine;
    page_class->save_view = fm_look_page_save_view;
    page_class->restore_view = fm_look_page_restore_view;
    page_class->take_dropped = fm_look_page_take_dropped;

    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/look/page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLookPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, FmLookPage, switcher);
    gtk_widget_class_bind_template_child(widget_class, FmLookPage, offer);
}

static void fm_look_page_init(FmLookPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const FmPageKind *tab = fm_look_tabs; tab < fm_look_tabs + FM_LOOK_TAB_COUNT; tab++)
        gtk_stack_add_titled(self->tabs, adw_bin_new(), tab->name, _(tab->title));
    g_signal_connect_object(self->tabs, "notify::visible-child", G_CALLBACK(on_tab_switched), self,
                            G_CONNECT_SWAPPED);
}
