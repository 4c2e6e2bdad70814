#include "app/messages/colour_row.h"

#include "app/widget_state.h"
#include <glib/gi18n.h>

struct _FmColourRow {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(FmColourRow, fm_colour_row, GTK_TYPE_BOX)

enum { PROP_ACTION = 1 };

static void fm_colour_row_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    static const char *const names[] = {N_("Black"), N_("Blue"), N_("Red"),    N_("Magenta"),
                                        N_("Green"), N_("Cyan"), N_("Yellow"), N_("White")};
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", (const char[]){'0' + i, 0}, "action-name",
                         g_value_get_string(value), "action-target", g_variant_new_int32(i),
                         "focus-on-click", FALSE, NULL);
        fm_set_name(button, _(names[i]));
        gtk_box_append(GTK_BOX(object), button);
    }
}

static void fm_colour_row_class_init(FmColourRowClass *class)
{
    G_OBJECT_CLASS(class)->set_property = fm_colour_row_set_property;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "colourrow");
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_ACTION,
        g_param_spec_string("action", NULL, NULL, NULL,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void fm_colour_row_init(FmColourRow *self)
{
    gtk_box_set_homogeneous(GTK_BOX(self), TRUE);
}
