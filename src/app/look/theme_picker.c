#include "app/look/theme_picker.h"

#include "app/live_screen.h"
#include "formats/parts/themes.h"

enum { THEMES_IN_A_ROW = 2 };

typedef struct {
    FmShoot shoot;
    Theme theme;
} ThemeShoot;

static void shoot_title(FmLaunch *launch, Launcher *launcher, GError **error)
{
    ThemeShoot *shoot = (ThemeShoot *)launch;
    theme_apply(shoot->theme, &launch->game);
    preview_title(launcher, launch->file, &launch->game, &shoot->shoot.shot, error);
}

static GtkWidget *button_new(FmDocument *document, Theme theme)
{
    FmLiveScreen *screen = g_object_new(FM_TYPE_LIVE_SCREEN, "width-request", SCREEN_WIDTH,
                                        "height-request", SCREEN_HEIGHT, NULL);
    ThemeShoot *shoot = g_new0(ThemeShoot, 1);
    shoot->shoot.launch.work = shoot_title;
    shoot->shoot.launch.game = *fm_document_get_committed(document);
    shoot->theme = theme;
    fm_live_screen_shoot(screen, &shoot->shoot, fm_document_get_file(document));

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    gtk_box_append(box, GTK_WIDGET(screen));
    gtk_box_append(box, gtk_label_new(theme_label(theme)));
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
                     g_variant_new_int32(theme), "action-name", "screens.theme", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   theme_label(theme), -1);
    return button;
}

GtkWidget *fm_theme_picker_new(FmDocument *document)
{
    GtkWidget *grid = gtk_grid_new();
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        gtk_grid_attach(GTK_GRID(grid), button_new(document, theme), (int)theme % THEMES_IN_A_ROW,
                        (int)theme / THEMES_IN_A_ROW, 1, 1);
    return grid;
}
