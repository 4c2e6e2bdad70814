#include "app/play/key_legend.h"

#include "app/play/keymap.h"
#include "app/settings.h"
#include "rules/state.h"
#include <glib/gi18n.h>

enum { MOST_KEYS = 4 };

struct _FmKeyLegend {
    GtkBox parent;
    uint8_t tweaks;
};

G_DEFINE_FINAL_TYPE(FmKeyLegend, fm_key_legend, GTK_TYPE_BOX)

typedef struct {
    const char *label;
    guint keycodes[MOST_KEYS];
} Row;

/* What is printed on the key, in the first of the user's layouts. */
static char *key_name(GdkDisplay *display, guint keycode)
{
    guint keyval = 0;
    gdk_display_translate_key(display, keycode, 0, 0, &keyval, NULL, NULL, NULL);
    switch (keyval) {
    case GDK_KEY_Up: return g_strdup("↑");
    case GDK_KEY_Left: return g_strdup("←");
    case GDK_KEY_Right: return g_strdup("→");
    case GDK_KEY_Return: return g_strdup("↵");
    default: return gtk_accelerator_get_label(keyval, 0);
    }
}

static void add_row(FmKeyLegend *self, const Row *row)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", row->label, "xalign", 0.0F, "hexpand",
                                    TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(line), label);
    for (int i = 0; i < MOST_KEYS && row->keycodes[i]; i++) {
        g_autofree char *name = key_name(gtk_widget_get_display(label), row->keycodes[i]);
        GtkWidget *cap = gtk_label_new(name);
        gtk_widget_add_css_class(cap, "play-key");
        gtk_box_append(GTK_BOX(line), cap);
    }
    gtk_box_append(GTK_BOX(self), line);
}

static void show_keys(FmKeyLegend *self)
{
    const gboolean modern = keymap_layout() == LAYOUT_MODERN;
    const gboolean tweaked = self->tweaks & TWEAK_TURN_KEYS;
#define AT(key) keymap_keycode(KEY_##key)
    const Row rows[] = {
        {_("Walk"), {modern ? KEYCODE_UP : AT(V)}},
        modern    ? (Row){_("Turn"), {KEYCODE_LEFT, KEYCODE_RIGHT}}
        : tweaked ? (Row){_("Turn"), {AT(N), AT(M)}}
                  : (Row){_("Turn"), {AT(M), AT(SYM)}},
        {_("Jump"), {modern ? AT(SPACE) : AT(C)}},
        {_("Throw"), {AT(S), AT(D), AT(F), AT(G)}},
        modern ? (Row){_("View"), {AT(Q), AT(W)}}
               : (Row){_("View"), {AT(0), AT(P), AT(ENTER), AT(SPACE)}},
        {_("Give up"), {AT(1)}},
        {_("Rewind"), {KEYCODE_BACKSPACE}},
        {_("Fast-forward"), {KEYCODE_GRAVE}},
    };
#undef AT
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), child);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        add_row(self, &rows[i]);
}

void fm_key_legend_set_tweaks(FmKeyLegend *self, uint8_t tweaks)
{
    self->tweaks = tweaks;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_keys(self);
}

static void fm_key_legend_class_init(FmKeyLegendClass *class)
{
}

static void fm_key_legend_init(FmKeyLegend *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    g_signal_connect_object(fm_settings(), "changed::key-layout", G_CALLBACK(show_keys), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(show_keys), NULL);
}
