#include "app/shell/room_meter.h"

#include "app/notify.h"
#include "config.h"
#include "formats/game_file_machine.h"
#include <glib/gi18n.h>

struct _FmRoomMeter {
    AdwBin parent;
    FmDocument *document;
    guint idle;
    Room room;
    bool has_room; /* `room` is that of the file that is open now */

    GtkLabel *machine;
    GtkLevelBar *bar;
};

G_DEFINE_FINAL_TYPE(FmRoomMeter, fm_room_meter, ADW_TYPE_BIN)

static bool has_music(const FmRoomMeter *self)
{
    return music_count(&fm_document_get_committed(self->document)->music) > 0;
}

static void show_room(FmRoomMeter *self)
{
    const bool is_128k = self->room.machine == SPECTRUM_128K;
    const int left = self->room.size - self->room.used;
    g_autofree char *sentence = g_strdup_printf(
        has_music(self) ? ngettext("%d byte left on a 128K Spectrum, which the music needs.",
                                   "%d bytes left on a 128K Spectrum, which the music needs.", left)
        : is_128k
            ? ngettext("%d byte left on a 128K Spectrum. The game is too large for a 48K.",
                       "%d bytes left on a 128K Spectrum. The game is too large for a 48K.", left)
            : ngettext("%d byte left on a 48K Spectrum. A larger game makes a 128K tape.",
                       "%d bytes left on a 48K Spectrum. A larger game makes a 128K tape.", left),
        left);
    gtk_label_set_label(self->machine, is_128k ? "128K" : "48K");
    gtk_level_bar_set_value(self->bar, (double)self->room.used / self->room.size);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), sentence);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->bar), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                   sentence, -1);
}

static void measure(gpointer data)
{
    FmRoomMeter *self = data;
    self->idle = 0;
    const SpectrumModel before = self->room.machine;
    const bool had_room = self->has_room;
    self->has_room = game_file_room(fm_document_get_file(self->document),
                                    fm_document_get_committed(self->document), &self->room);
    gtk_widget_set_visible(GTK_WIDGET(self), self->has_room);
    if (!self->has_room)
        return;
    show_room(self);
    if (had_room && self->room.machine != before)
        fm_notify(
            GTK_WIDGET(self), "%s",
            has_music(self)
                ? _("A 48K Spectrum has no sound chip for the music, so the tape now needs a 128K")
            : self->room.machine == SPECTRUM_128K
                ? _("The game has outgrown a 48K Spectrum, so its tape now needs a 128K")
                : _("The game fits a 48K Spectrum again"));
}

/* Not at once, or the edit's own note, such as an import's, would take the place of ours. */
static void measure_soon(FmRoomMeter *self)
{
    if (self->document && !self->idle)
        self->idle = g_idle_add_once(measure, self);
}

static void on_replaced(FmRoomMeter *self)
{
    self->has_room = false;
    measure_soon(self);
}

void fm_room_meter_follow(FmRoomMeter *self, FmDocument *document)
{
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "state-changed", G_CALLBACK(measure_soon), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    measure_soon(self);
}

static void fm_room_meter_dispose(GObject *object)
{
    g_clear_handle_id(&FM_ROOM_METER(object)->idle, g_source_remove);
    g_clear_object(&FM_ROOM_METER(object)->document);
    G_OBJECT_CLASS(fm_room_meter_parent_class)->dispose(object);
}

static void fm_room_meter_class_init(FmRoomMeterClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_room_meter_dispose;
    gtk_widget_class_set_css_name(widget_class, "roommeter");
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/shell/room_meter.ui");
    gtk_widget_class_bind_template_child(widget_class, FmRoomMeter, machine);
    gtk_widget_class_bind_template_child(widget_class, FmRoomMeter, bar);
}

static void fm_room_meter_init(FmRoomMeter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* GTK's would colour a nearly empty meter as a warning. */
    gtk_level_bar_remove_offset_value(self->bar, GTK_LEVEL_BAR_OFFSET_LOW);
    gtk_level_bar_remove_offset_value(self->bar, GTK_LEVEL_BAR_OFFSET_HIGH);
    gtk_level_bar_remove_offset_value(self->bar, GTK_LEVEL_BAR_OFFSET_FULL);
}
