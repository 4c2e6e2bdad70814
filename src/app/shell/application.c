#include "app/shell/application.h"

#include "app/density.h"
#include "app/pixel_view.h"
#include "app/settings.h"
#include "app/shell/icon_lifetime.h"
#include "app/shell/last_sitting.h"
#include "app/shell/opening.h"
#include "app/shell/preferences.h"
#include "app/shell/recovery.h"
#include "app/shell/shortcuts.h"
#include "config.h"
#include "ui/ui_resources.h"
#include <glib/gi18n.h>
#include <signal.h>

struct _FmApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(FmApplication, fm_application, ADW_TYPE_APPLICATION)

static void load_styles(void)
{
    g_auto(GStrv) names =
        g_resource_enumerate_children(ui_get_resource(), APP_RESOURCES "/styles", 0, NULL);
    g_autoptr(GString) imports = g_string_new(NULL);
    for (GStrv name = names; *name; name++)
        g_string_append_printf(imports, "@import url(\"resource://" APP_RESOURCES "/styles/%s\");",
                               *name);
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, imports->str, imports->len);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void apply_color_scheme(GSettings *settings)
{
    g_autofree char *name = g_settings_get_string(settings, "color-scheme");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(name, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(name, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                    : ADW_COLOR_SCHEME_DEFAULT);
}

static void on_new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_window_present(GTK_WINDOW(fm_window_new(self)));
}

/* Each window asks about its own unsaved changes. */
static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autolist(GtkWindow) windows = g_list_copy_deep(gtk_application_get_windows(self),
                                                     (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (const GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

static void on_preferences(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    fm_preferences_show(gtk_application_get_active_window(self));
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    fm_shortcuts_show(gtk_application_get_active_window(self));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    AdwAboutWindow *about = g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", gtk_application_get_active_window(self),
        "application-name", g_get_application_name(), "application-icon", APP_ID, "version",
        APP_VERSION, "comments",
        _("A studio for the ZX Spectrum game Ant Attack. Tapes that you make on the open engine "
          "are yours to give away."),
        "license-type", GTK_LICENSE_GPL_3_0, "translator-credits", _("translator-credits"), NULL);
    adw_about_window_add_credit_section(about, _("Ant Attack (1983)"),
                                        (const char *[]){"Sandy White", NULL});
    adw_about_window_add_credit_section(about, _("The Three Tweaks"),
                                        (const char *[]){"Tyrone C.", NULL});
    gtk_window_present(GTK_WINDOW(about));
}

static void fm_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"new-window", on_new_window}, {"quit", on_quit},   {"preferences", on_preferences},
        {"shortcuts", on_shortcuts},   {"about", on_about},
    };
    G_APPLICATION_CLASS(fm_application_parent_class)->startup(application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    fm_free_icons_on_this_thread();
    fm_follow_density();
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    gtk_window_set_default_icon_name(APP_ID);
    load_styles();
    g_signal_connect(fm_settings(), "changed::color-scheme", G_CALLBACK(apply_color_scheme), NULL);
    apply_color_scheme(fm_settings());
}

static void fm_application_activate(GApplication *application)
{
    FmWindow *window = fm_window_new(GTK_APPLICATION(application));
    fm_last_sitting_resume(window);
    fm_recovery_offer(window);
}

static void fm_application_open(GApplication *application, GFile **files, int count,
                                const char *hint)
{
    for (int i = 0; i < count; i++) {
        FmWindow *window = fm_window_new(GTK_APPLICATION(application));
        fm_open(window, files[i]);
        if (i == count - 1)
            fm_recovery_offer(window);
    }
}

static int fm_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("formicary %s\n", APP_VERSION);
    return EXIT_SUCCESS;
}

static void fm_application_class_init(FmApplicationClass *class)
{
    G_APPLICATION_CLASS(class)->startup = fm_application_startup;
    G_APPLICATION_CLASS(class)->activate = fm_application_activate;
    G_APPLICATION_CLASS(class)->open = fm_application_open;
    G_APPLICATION_CLASS(class)->handle_local_options = fm_application_handle_local_options;
}

static void fm_application_init(FmApplication *self)
{
    g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Show the version"), NULL);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
}

/* The canvases are drawn by cairo, so GL would add only uploads, start-up time and memory. */
static void prefer_cairo(void)
{
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    /* These versions load the GL driver as they open the display, whatever the renderer. */
    if (g_str_equal(g_getenv("GSK_RENDERER"), "cairo") && gtk_get_minor_version() < 16)
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

FmApplication *fm_application_new(void)
{
    g_set_application_name("Formicary");
    prefer_cairo();
    /* So that a write past the user's file size limit fails like any other. */
    signal(SIGXFSZ, SIG_IGN);
    /* Not unique, so that each launch is a process that no other's crash can take down. */
    return g_object_new(FM_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
