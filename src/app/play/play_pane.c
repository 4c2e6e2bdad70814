#include "app/play/play_pane.h"

#include "app/play/play_controls.h"
#include "app/play/play_map.h"
#include "app/play/play_screen.h"
#include "app/play/transport.h"
#include "app/window_room.h"
#include "config.h"
#include "spectrum/display.h"

enum { SLIM_BORDER = 16, ROOM_FOR_DOUBLE = 1580 };

struct _FmPlayPane {
    AdwBin parent;
    FmRoomWatch room_watch;
    FmPlayScreen *screen;
    FmTransport *transport;
    FmPlayMap *map;
};

G_DEFINE_FINAL_TYPE(FmPlayPane, fm_play_pane, ADW_TYPE_BIN)

/* The picture doubles where that still leaves room for any page. */
static void fit_room(GtkWidget *pane, FmRoom room)
{
    const int scale = room.width < ROOM_FOR_DOUBLE ? 1 : 2;
    gtk_widget_set_size_request(GTK_WIDGET(FM_PLAY_PANE(pane)->screen),
                                scale * SCREEN_WIDTH + 2 * SLIM_BORDER,
                                scale * SCREEN_HEIGHT + 2 * SLIM_BORDER);
}

static void fm_play_pane_class_init(FmPlayPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(FM_TYPE_PLAY_SCREEN);
    g_type_ensure(FM_TYPE_TRANSPORT);
    g_type_ensure(FM_TYPE_PLAY_MAP);
    gtk_widget_class_set_css_name(widget_class, "playpane");
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/play/play_pane.ui");
    gtk_widget_class_bind_template_child(widget_class, FmPlayPane, screen);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPane, transport);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPane, map);
}

static void fm_play_pane_init(FmPlayPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_room_watch(&self->room_watch, GTK_WIDGET(self), fit_room);
}

GtkWidget *fm_play_pane_new(FmDocument *document)
{
    FmPlayPane *self = g_object_new(FM_TYPE_PLAY_PANE, NULL);
    FmPlayer *player = fm_player_for(document);
    fm_play_controls_attach(GTK_WIDGET(self), player);
    fm_commands_install(GTK_WIDGET(self), fm_play_commands);
    fm_play_screen_bind(self->screen, player);
    fm_transport_bind(self->transport, player);
    fm_play_map_bind(self->map, player);
    return GTK_WIDGET(self);
}
