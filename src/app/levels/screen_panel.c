#include "app/levels/screen_panel.h"

#include "config.h"
#include <glib/gi18n.h>

struct _FmScreenPanel {
    FmLevelsPanel parent_instance;
    GtkWidget *present_only;
};

G_DEFINE_FINAL_TYPE(FmScreenPanel, fm_screen_panel, FM_TYPE_LEVELS_PANEL)

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    gtk_widget_set_sensitive(FM_SCREEN_PANEL(panel)->present_only, game->screen.present);
}

static void remove_screen(GtkWidget *widget, const char *action, GVariant *unused)
{
    FmDocument *document = fm_levels_panel_get_document(FM_LEVELS_PANEL(widget));
    g_autofree Game *game = fm_document_begin_edit(document);
    game->screen = (LoadingScreen){0};
    fm_document_commit(document, game, _("Remove Loading Screen"), NULL);
}

static void fm_screen_panel_class_init(FmScreenPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->part = PART_SCREEN;
    FM_LEVELS_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "screen.remove", NULL, remove_screen);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/screen_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmScreenPanel, present_only);
}

static void fm_screen_panel_init(FmScreenPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
