#include "app/city/stamp_palette.h"

#include "app/city/stamp_store.h"
#include "app/city/stamp_tile.h"
#include "app/notify.h"
#include "app/widget_state.h"
#include "config.h"
#include "game/city_edit/lettering.h"
#include "game/city_edit/stamps.h"
#include <glib/gi18n.h>

enum { NAME_MAX_LENGTH = 60 };

struct _FmStampPalette {
    GtkBox parent;
    GtkFlowBox *grid;
    GtkEditable *words;
    GtkToggleButton *upright;
    GtkWidget *remove;
    GtkLabel *problem;
    FmToolbox *toolbox;
    FmMapCanvas *canvas;
    char *listed; /* the paths of the user's own, joined */

    /* While a dialog asks about them. */
    Clip offered;
    GtkEditable *offered_name;
    char *doomed_path;
};

G_DEFINE_FINAL_TYPE(FmStampPalette, fm_stamp_palette, GTK_TYPE_BOX)

static FmStampTile *tile_at(FmStampPalette *self, int index)
{
    return FM_STAMP_TILE(gtk_flow_box_get_child_at_index(self->grid, index));
}

static FmStampTile *selected_tile(FmStampPalette *self)
{
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(self->grid);
    return selected ? selected->data : NULL;
}

static void list_own(FmStampPalette *self)
{
    g_autoptr(GPtrArray) paths = stamp_store_list();
    const int count = paths->len;
    g_ptr_array_add(paths, NULL);
    g_autofree char *listed = g_strjoinv("\n", (char **)paths->pdata);
    if (g_strcmp0(listed, self->listed) == 0)
        return;
    g_free(self->listed);
    self->listed = g_steal_pointer(&listed);

    while (fm_stamp_tile_get_path(tile_at(self, 0)))
        gtk_flow_box_remove(self->grid, GTK_WIDGET(tile_at(self, 0)));
    for (int i = count - 1; i >= 0; i--) {
        Clip clip;
        g_autofree char *name = NULL;
        g_autofree char *file_name = g_filename_display_basename(paths->pdata[i]);
        g_autoptr(GError) error = NULL;
        if (stamp_store_load(paths->pdata[i], &clip, &name, &error)) {
            gtk_flow_box_prepend(
                self->grid, fm_stamp_tile_new(&clip, name ? name : file_name, paths->pdata[i]));
        } else {
            g_autofree char *sentence =
                g_strdup_printf(_("The stamp “%s” cannot be read: %s."), file_name, error->message);
            fm_show_text(self->problem, sentence);
        }
    }
}

static void on_activated(FmStampPalette *self, FmStampTile *tile)
{
    fm_toolbox_take_stamp(self->toolbox, fm_stamp_tile_get_clip(tile));
    fm_show_text(self->problem, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_selected(FmStampPalette *self)
{
    if (gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    FmStampTile *tile = selected_tile(self);
    gtk_widget_set_sensitive(self->remove, tile && fm_stamp_tile_get_path(tile));
}

static void on_lettering(FmStampPalette *self)
{
    Clip clip;
    g_autoptr(GError) error = NULL;
    g_autofree char *words = g_strstrip(g_strdup(gtk_editable_get_text(self->words)));
    if (*words &&
        lettering_make(&clip, words, gtk_toggle_button_get_active(self->upright), &error)) {
        /* So that they read from left to right in the view as it is turned. */
        const int view = fm_map_canvas_get_view(self->canvas);
        for (int turn = 0; turn < view % VIEW_COUNT; turn++)
            clip_change(&clip, CLIP_TURN_RIGHT);
        gtk_flow_box_unselect_all(self->grid);
        fm_toolbox_take_stamp(self->toolbox, &clip);
    }
    g_autofree char *sentence = error ? fm_sentence(error->message) : NULL;
    fm_show_text(self->problem, sentence);
}

static void on_lettering_done(FmStampPalette *self)
{
    on_lettering(self);
    if (!gtk_widget_get_visible(GTK_WIDGET(self->problem)))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_named(FmStampPalette *self, const char *answer)
{
    if (!g_str_equal(answer, "save"))
        return;
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->offered_name)));
    g_autoptr(GError) error = NULL;
    if (!stamp_store_add(&self->offered, *name ? name : _("My Stamp"), &error)) {
        fm_notify_error(GTK_WIDGET(self), error, _("Could Not Save the Stamp"));
        return;
    }
    list_own(self);
    gtk_flow_box_select_child(self->grid, GTK_FLOW_BOX_CHILD(tile_at(self, 0)));
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(
                                 GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self->grid)))),
                             0);
    fm_toolbox_take_stamp(self->toolbox, &self->offered);
}

void fm_stamp_palette_offer(FmStampPalette *self, const Clip *clip)
{
    const FmAnswer answers[] = {{"save", _("_Save"), ADW_RESPONSE_SUGGESTED}, {0}};
    self->offered = *clip;
    self->offered_name = g_object_new(GTK_TYPE_ENTRY, "text", _("My Stamp"), "max-length",
                                      NAME_MAX_LENGTH, "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->offered_name),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, _("The Stamp’s Name"), -1);
    AdwMessageDialog *dialog = fm_ask(GTK_WIDGET(self), _("Save as a Stamp"),
                                      _("It will be in the palette for all of your games."),
                                      answers, G_CALLBACK(on_named), self);
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(self->offered_name));
    gtk_widget_grab_focus(GTK_WIDGET(self->offered_name));
}

static void on_removal_answered(FmStampPalette *self, const char *answer)
{
    g_autoptr(GError) error = NULL;
    if (g_str_equal(answer, "delete") && !stamp_store_remove(self->doomed_path, &error))
        fm_notify_error(GTK_WIDGET(self), error, _("Could Not Delete the Stamp"));
    list_own(self);
}

static void on_remove(FmStampPalette *self)
{
    const FmAnswer answers[] = {{"delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE}, {0}};
    FmStampTile *tile = selected_tile(self);
    g_free(self->doomed_path);
    self->doomed_path = g_strdup(fm_stamp_tile_get_path(tile));
    g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), fm_stamp_tile_get_name(tile));
    fm_ask(GTK_WIDGET(self), heading,
           _("The stamp will be gone for good. What was built with it stays."), answers,
           G_CALLBACK(on_removal_answered), self);
}

/* Another window may have saved a stamp while this one was not active. */
static void fm_stamp_palette_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_stamp_palette_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::is-active", G_CALLBACK(list_own),
                            widget, G_CONNECT_SWAPPED);
}

static void fm_stamp_palette_finalize(GObject *object)
{
    g_free(FM_STAMP_PALETTE(object)->listed);
    g_free(FM_STAMP_PALETTE(object)->doomed_path);
    G_OBJECT_CLASS(fm_stamp_palette_parent_class)->finalize(object);
}

static void fm_stamp_palette_class_init(FmStampPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_stamp_palette_finalize;
    widget_class->root = fm_stamp_palette_root;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/city/stamp_palette.ui");
    gtk_widget_class_bind_template_child(widget_class, FmStampPalette, grid);
    gtk_widget_class_bind_template_child(widget_class, FmStampPalette, words);
    gtk_widget_class_bind_template_child(widget_class, FmStampPalette, upright);
    gtk_widget_class_bind_template_child(widget_class, FmStampPalette, remove);
    gtk_widget_class_bind_template_child(widget_class, FmStampPalette, problem);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_lettering);
    gtk_widget_class_bind_template_callback(widget_class, on_lettering_done);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void fm_stamp_palette_init(FmStampPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < ready_stamp_count(); i++) {
        Clip clip;
        ready_stamp_load(i, &clip);
        gtk_flow_box_append(self->grid, fm_stamp_tile_new(&clip, _(ready_stamp_name(i)), NULL));
    }
    list_own(self);
}

GtkWidget *fm_stamp_palette_new(FmToolbox *toolbox, FmMapCanvas *canvas)
{
    FmStampPalette *self = g_object_new(FM_TYPE_STAMP_PALETTE, NULL);
    self->toolbox = toolbox;
    self->canvas = canvas;
    return GTK_WIDGET(self);
}
