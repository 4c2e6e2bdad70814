#include "app/shell/manual.h"

#include "app/job.h"
#include "app/notify.h"
#include "config.h"
#include "system/program.h"
#include <glib/gi18n.h>

static void on_shown(GObject *parent, GAsyncResult *result, gpointer uri)
{
    g_autofree char *shown = uri;
    g_autoptr(GError) error = NULL;
    if (!gtk_show_uri_full_finish(GTK_WINDOW(parent), result, &error) &&
        fm_is_in_open_window(GTK_WIDGET(parent))) {
        g_prefix_error(&error, "%s: ", shown);
        fm_notify_error(GTK_WIDGET(parent), error, _("Could Not Open the Manual"));
    }
}

void fm_manual_show(GtkWindow *parent, const char *chapter)
{
    g_autofree char *built = program_built_folder("docs/manual");
    g_autofree char *path =
        g_strdup_printf("%s/%s.html", built ? built : DATADIR "/doc/formicary/manual", chapter);
    char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri_full(parent, uri, GDK_CURRENT_TIME, NULL, on_shown, uri);
}
