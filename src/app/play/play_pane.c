#include "app/play/play_pane.h"

#include "app/play/play_controls.h"
#include "app/play/play_map.h"
#include "app/play/play_screen.h"
#include "app/play/transport.h"
#include "config.h"

struct _FmPlayPane {
    AdwBin parent;
    FmPlayScreen *screen;
    FmTransport *transport;
    FmPlayMap *map;
};

G_DEFINE_FINAL_TYPE(FmPlayPane, fm_play_pane, ADW_TYPE_BIN)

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
