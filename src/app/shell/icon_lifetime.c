#include "app/shell/icon_lifetime.h"

#include <gtk/gtk.h>

static GThread *window_thread;
static void (*dispose_icon)(GObject *icon);

static void dispose_or_hand_over(GObject *icon)
{
    if (g_thread_self() == window_thread)
        dispose_icon(icon);
    else
        g_idle_add_once(g_object_unref, g_object_ref(icon));
}

void fm_free_icons_on_this_thread(void)
{
    GObjectClass *class = g_type_class_ref(GTK_TYPE_ICON_PAINTABLE);
    window_thread = g_thread_self();
    dispose_icon = class->dispose;
    class->dispose = dispose_or_hand_over;
}
