#include "app/levels/sidebar.h"

#include "app/check/prove_bar.h"
#include "config.h"
#include "game/prose.h"
#include <glib/gi18n.h>

struct _FmLevelsSidebar {
    AdwBin parent_instance;
    GtkListBox *list;
    AdwBin *proofs;
    GtkWidget *room;
    GtkLabel *room_left;
    GtkLabel *summaries[RESCUE_MAX_COUNT];
    gboolean selecting;
};

G_DEFINE_FINAL_TYPE(FmLevelsSidebar, fm_levels_sidebar, ADW_TYPE_BIN)

static char *summarise(const Game *game, int rescue)
{
    if (rescue >= game->levels.rescue_count)
        return g_strdup(_("Not played"));
    char *prose = g_strstrip(prose_from_story(game, rescue));
    prose[strcspn(prose, "\n")] = '\0';
    return prose;
}

void fm_levels_sidebar_refresh(FmLevelsSidebar *self, FmDocument *document)
{
    const Game *game = fm_document_get_game(document);
    if (!adw_bin_get_child(self->proofs))
        adw_bin_set_child(self->proofs, fm_prove_bar_new(document));
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        g_autofree char *summary = summarise(game, rescue);
        if (!g_str_equal(summary, gtk_label_get_text(self->summaries[rescue])))
            gtk_label_set_text(self->summaries[rescue], summary);
    }
    int bytes = 0;
    gtk_widget_set_visible(self->room,
                           game_file_levels_room(fm_document_get_file(document), game, &bytes));
    g_autofree char *left =
        g_strdup_printf(ngettext("%d byte left", "%d bytes left", bytes), bytes);
    gtk_label_set_text(self->room_left, left);
}

void fm_levels_sidebar_select(FmLevelsSidebar *self, Section section)
{
    self->selecting = TRUE;
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, section));
    self->selecting = FALSE;
}

static void on_row_selected(FmLevelsSidebar *self, GtkListBoxRow *row)
{
    if (row && !self->selecting)
        gtk_widget_activate_action(GTK_WIDGET(self), "levels.section", "i",
                                   gtk_list_box_row_get_index(row));
}

static void set_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    if (gtk_list_box_row_get_index(row) == SECTION_FIRST_RESCUE &&
        !gtk_list_box_row_get_header(row))
        gtk_list_box_row_set_header(row, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
}

static void add_rescue(FmLevelsSidebar *self, int rescue)
{
    g_autofree char *title = g_strdup_printf(_("Rescue %d"), rescue + 1);
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    gtk_box_append(lines, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    self->summaries[rescue] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                           PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                           (const char *[]){"caption", "dim-label", NULL}, NULL);
    gtk_box_append(lines, GTK_WIDGET(self->summaries[rescue]));
    gtk_list_box_append(self->list, GTK_WIDGET(lines));
}

static void fm_levels_sidebar_class_init(FmLevelsSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/levels/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, list);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, proofs);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, room);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, room_left);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
}

static void fm_levels_sidebar_init(FmLevelsSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        add_rescue(self, rescue);
    gtk_list_box_set_header_func(self->list, set_header, NULL, NULL);
}
