#include "app/play/key_legend.h"

#include "app/play/keymap.h"
#include "app/settings.h"
#include "rules/state.h"
#include <glib/gi18n.h>

enum { MOST_KEYS = 4 };

struct _FmKeyLegend {
    GtkBox parent;
    uint8_t tweaks;
    bool has_music;
    KeyChoice choice;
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
    case GDK_KEY_Down: return g_strdup("↓");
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

#define AT(key) keymap_keycode(KEY_##key)

static void add_original_rows(FmKeyLegend *self)
{
    add_row(self, &(Row){_("Walk"), {AT(V)}});
    add_row(self, self->tweaks & TWEAK_TURN_KEYS ? &(Row){_("Turn"), {AT(N), AT(M)}}
                                                 : &(Row){_("Turn"), {AT(M), AT(SYM)}});
    add_row(self, &(Row){_("Jump"), {AT(C)}});
    add_row(self, &(Row){_("Throw"), {AT(S), AT(D), AT(F), AT(G)}});
    add_row(self, &(Row){_("View"), {AT(0), AT(P), AT(ENTER), AT(SPACE)}});
}

static void add_direct_rows(FmKeyLegend *self)
{
    const uint8_t *keys = self->choice.keys;
#define FOR(action) keymap_keycode(keys[ACTION_##action])
    add_row(self, &(Row){_("Walk"), {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_RIGHT}});
    add_row(self, &(Row){_("Jump"), {FOR(JUMP)}});
    add_row(self, &(Row){_("Throw (hold)"), {FOR(THROW)}});
    add_row(self, &(Row){_("View"), {FOR(VIEW_LEFT), FOR(VIEW_RIGHT)}});
#undef FOR
}

static void show_keys(FmKeyLegend *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), child);
    if (self->choice.scheme == KEY_SCHEME_ORIGINAL && keymap_layout() == LAYOUT_ORIGINAL)
        add_original_rows(self);
    else
        add_direct_rows(self);
    const uint8_t pause = self->choice.keys[ACTION_PAUSE];
    const bool has_pause = self->choice.scheme != KEY_SCHEME_ORIGINAL;
    add_row(self, &(Row){_("Pause"), {has_pause ? keymap_keycode(pause) : KEYCODE_F6}});
    add_row(self, &(Row){_("Restart"), {AT(1)}});
    if (self->has_music)
        add_row(self, &(Row){_("Music"), {AT(T)}});
    add_row(self, &(Row){_("Rewind"), {KEYCODE_BACKSPACE}});
    add_row(self, &(Row){_("Fast-forward"), {KEYCODE_GRAVE}});
}

void fm_key_legend_set_keys(FmKeyLegend *self, const KeyChoice *choice, const Game *game)
{
    const uint8_t tweaks = game->levels.tweaks;
    const bool has_music = music_count(&game->music) > 0;
    if (self->tweaks == tweaks && self->has_music == has_music &&
        memcmp(&self->choice, choice, sizeof *choice) == 0)
        return;
    self->choice = *choice;
    self->tweaks = tweaks;
    self->has_music = has_music;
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
