#include "app/shell/new_dialog.h"

#include "app/live_screen.h"
#include "app/shell/opening.h"
#include "config.h"
#include <glib/gi18n.h>

enum { CARDS_IN_A_ROW = 2, BORDER = 6 };

typedef struct {
    Template which;
    const char *label, *summary;
} Card;

static const Card cards[] = {
    {TEMPLATE_STARTER, N_("_Starter Game"), N_("Rescues in a city of ants")},
    {TEMPLATE_ARENA, N_("_Zombies"), N_("Lure them into pits, turn by turn")},
    {TEMPLATE_VAULT, N_("The _Moon Vault"), N_("Puzzles and music, for the 128K")},
    {TEMPLATE_BLANK, N_("_Blank Walled City"), N_("Empty ground to build on")},
};
G_STATIC_ASSERT(G_N_ELEMENTS(cards) == TEMPLATE_COUNT);

struct _FmNewDialog {
    AdwWindow parent;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(FmNewDialog, fm_new_dialog, ADW_TYPE_WINDOW)

typedef struct {
    FmShoot shoot;
    Template which;
} TemplateShoot;

/* The template is read here too, so that the dialog opens without waiting for any. */
static void shoot_first_level(FmLaunch *launch, Launcher *launcher, GError **error)
{
    TemplateShoot *request = (TemplateShoot *)launch;
    launch->file = fm_template_file(request->which);
    preview_play(launcher, launch->file, game_file_game(launch->file), &(Start){0}, 0,
                 &request->shoot.shot, error);
}

static GtkWidget *screen_new(Template which)
{
    FmLiveScreen *screen = g_object_new(
        FM_TYPE_LIVE_SCREEN, "width-request", SCREEN_WIDTH + 2 * BORDER, "height-request",
        SCREEN_HEIGHT + 2 * BORDER, "halign", GTK_ALIGN_CENTER, NULL);
    TemplateShoot *request = g_new0(TemplateShoot, 1);
    request->shoot.launch.work = shoot_first_level;
    request->which = which;
    fm_live_screen_shoot(screen, &request->shoot, NULL);
    return GTK_WIDGET(screen);
}

static GtkWidget *button_new(const Card *card)
{
    GtkWidget *label = gtk_label_new_with_mnemonic(_(card->label));
    GtkWidget *summary = gtk_label_new(_(card->summary));
    gtk_widget_add_css_class(label, "heading");
    gtk_widget_add_css_class(summary, "dim-label");
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    gtk_box_append(box, screen_new(card->which));
    gtk_box_append(box, label);
    gtk_box_append(box, summary);

    GtkWidget *button = g_object_new(
        GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
        g_variant_new_string(template_name(card->which)), "action-name", "new.choose", NULL);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), button);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(GTK_LABEL(label)),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _(card->summary), -1);
    return button;
}

/* It closes first, since the window may ask about unsaved changes. */
static void on_choose(GtkWidget *widget, const char *action, GVariant *name)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(widget));
    g_autofree char *chosen = g_variant_dup_string(name, NULL);
    gtk_window_close(GTK_WINDOW(widget));
    gtk_widget_activate_action(GTK_WIDGET(parent), "win.new", "s", chosen);
}

static void fm_new_dialog_class_init(FmNewDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "new.choose", "s", on_choose);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/shell/new_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, FmNewDialog, grid);
}

static void fm_new_dialog_init(FmNewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < TEMPLATE_COUNT; i++)
        gtk_grid_attach(self->grid, button_new(&cards[i]), i % CARDS_IN_A_ROW, i / CARDS_IN_A_ROW,
                        1, 1);
    gtk_window_set_focus(GTK_WINDOW(self), gtk_grid_get_child_at(self->grid, 0, 0));
}

void fm_new_dialog_show(GtkWindow *parent)
{
    gtk_window_present(g_object_new(FM_TYPE_NEW_DIALOG, "transient-for", parent, NULL));
}
