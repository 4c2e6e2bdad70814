#include "app/levels/sidebar.h"

#include "app/check/prove_bar.h"
#include "app/lazy_menu.h"
#include "app/list_stop.h"
#include "app/names.h"
#include "app/reveal.h"
#include "config.h"
#include "game/prose.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

enum { NO_RESCUE = -1 };

struct _FmLevelsSidebar {
    AdwBin parent_instance;
    GtkListBox *list;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    GtkGesture *drag;
    AdwBin *proofs;
    GtkWidget *room;
    GtkLabel *room_left;
    GtkLabel *summaries[RESCUE_MAX_COUNT];
    int listed;  /* rescues */
    int dragged; /* a rescue */
    int target;  /* likewise, or NO_RESCUE until the pointer has gone far enough */
    gboolean selecting;
};

G_DEFINE_FINAL_TYPE(FmLevelsSidebar, fm_levels_sidebar, ADW_TYPE_BIN)

static GtkWidget *row_of(FmLevelsSidebar *self, int rescue)
{
    return GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, SECTION_FIRST_RESCUE + rescue));
}

static char *summarise(const Game *game, int rescue)
{
    if (rescue >= game->levels.rescue_count)
        return g_strdup(_("Not played"));
    char *prose = g_strstrip(prose_from_story(game, rescue));
    prose[strcspn(prose, "\n")] = '\0';
    if (*prose)
        return prose;
    g_free(prose);
    return g_strdup(_("No story yet"));
}

static void add_rescue(FmLevelsSidebar *self, int rescue)
{
    g_autofree char *title = fm_rescue_name(rescue);
    GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
    gtk_box_append(lines, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    self->summaries[rescue] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                           PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                           (const char *[]){"caption", "dim-label", NULL}, NULL);
    gtk_box_append(lines, GTK_WIDGET(self->summaries[rescue]));
    gtk_list_box_append(self->list, GTK_WIDGET(lines));
}

void fm_levels_sidebar_refresh(FmLevelsSidebar *self, FmDocument *document)
{
    const Game *game = fm_document_get_game(document);
    if (!adw_bin_get_child(self->proofs))
        adw_bin_set_child(self->proofs, fm_prove_bar_new(document));
    self->listed = MAX(rescues_listed(&game->levels), 1);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        if (rescue < self->listed && !self->summaries[rescue])
            add_rescue(self, rescue);
        if (!self->summaries[rescue])
            break;
        gtk_widget_set_visible(row_of(self, rescue), rescue < self->listed);
        g_autofree char *summary = summarise(game, rescue);
        gtk_label_set_label(self->summaries[rescue], summary);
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
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, section);
    self->selecting = TRUE;
    gtk_list_box_select_row(self->list, row);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(GTK_WIDGET(row));
    self->selecting = FALSE;
    fm_reveal(GTK_WIDGET(row));
}

/* Draws a line where the dragged rescue would go. */
static void aim_at(FmLevelsSidebar *self, int target)
{
    const char *side = self->target < self->dragged ? "drop-above" : "drop-below";
    if (self->target != NO_RESCUE)
        gtk_widget_remove_css_class(row_of(self, self->target), side);
    self->target = target;
    if (target != NO_RESCUE && target != self->dragged)
        gtk_widget_add_css_class(row_of(self, target),
                                 target < self->dragged ? "drop-above" : "drop-below");
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->list),
                                    target == NO_RESCUE ? NULL : "grabbing");
}

static void on_drag_begin(FmLevelsSidebar *self, double x, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, y);
    self->dragged = row ? section_rescue(gtk_list_box_row_get_index(row)) : NO_RESCUE;
    if (self->dragged < 0)
        gtk_gesture_set_state(self->drag, GTK_EVENT_SEQUENCE_DENIED);
}

static float top_of(FmLevelsSidebar *self, int rescue)
{
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(row_of(self, rescue), GTK_WIDGET(self->list), &bounds)
               ? bounds.origin.y
               : 0;
}

static void on_drag_update(FmLevelsSidebar *self, double right, double down)
{
    if (self->target == NO_RESCUE) {
        if (!gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, right, down))
            return;
        /* Not claimed: the list's own click would miss its release, and ignore the next press. */
        gtk_widget_grab_focus(row_of(self, self->dragged));
        gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row_of(self, self->dragged)));
    }
    double x, y;
    gtk_gesture_get_point(self->drag,
                          gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(self->drag)),
                          &x, &y);
    int target = self->listed - 1;
    while (target > 0 && y < top_of(self, target))
        target--;
    aim_at(self, target);
    fm_reveal(row_of(self, target));
}

static void on_drag_cancel(FmLevelsSidebar *self)
{
    aim_at(self, NO_RESCUE);
}

static void on_drag_end(FmLevelsSidebar *self)
{
    const int target = self->target;
    aim_at(self, NO_RESCUE);
    if (target != NO_RESCUE)
        gtk_widget_activate_action(GTK_WIDGET(self), "levels.move-rescue-to", "i", target);
}

/* The list would take these keys to move its cursor. */
static gboolean on_key(FmLevelsSidebar *self, guint keyval, guint keycode, GdkModifierType state)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int step = keyval == GDK_KEY_Up || keyval == GDK_KEY_Page_Up       ? -1
                     : keyval == GDK_KEY_Down || keyval == GDK_KEY_Page_Down ? 1
                                                                             : 0;
    if (keyval == GDK_KEY_Escape && self->target != NO_RESCUE) {
        aim_at(self, NO_RESCUE);
        gtk_event_controller_reset(GTK_EVENT_CONTROLLER(self->drag));
    } else if (step && state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) {
        gtk_widget_activate_action(widget, "levels.move-rescue", "i", step);
    } else if (keyval == GDK_KEY_Delete) {
        gtk_widget_activate_action(widget, "levels.remove-rescue", NULL);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void on_row_selected(FmLevelsSidebar *self, GtkListBoxRow *row)
{
    if (row && !self->selecting)
        gtk_widget_activate_action(GTK_WIDGET(self), "levels.section", "i",
                                   gtk_list_box_row_get_index(row));
}

static void set_header(GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
    if (gtk_list_box_row_get_index(row) == SECTION_OVERVIEW && !gtk_list_box_row_get_header(row))
        gtk_list_box_row_set_header(row, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
}

static void fm_levels_sidebar_class_init(FmLevelsSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(FM_TYPE_LIST_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/levels/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, list);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, proofs);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, room);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, room_left);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, menu_button);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, menu);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsSidebar, drag);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_cancel);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void fm_levels_sidebar_init(FmLevelsSidebar *self)
{
    self->target = NO_RESCUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_reveal_on_growth(GTK_WIDGET(self->list), fm_reveal_selected_row);
    fm_set_lazy_menu(self->menu_button, self->menu);
    gtk_list_box_set_header_func(self->list, set_header, NULL, NULL);
}
