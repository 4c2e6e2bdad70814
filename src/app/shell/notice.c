#include "app/shell/notice.h"

#include "app/shell/notice_place.h"
#include "config.h"

enum { LEAST_MS = 2500, LETTER_MS = 50 };

struct _FmNotice {
    GtkWidget parent;
    guint timer;
    graphene_point_t corner;

    GtkRevealer *revealer;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(FmNotice, fm_notice, GTK_TYPE_WIDGET)

static void fade(gpointer data)
{
    FmNotice *self = data;
    self->timer = 0;
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

void fm_notice_show(FmNotice *self, const char *text)
{
    gtk_label_set_text(self->label, text);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(LEAST_MS + LETTER_MS * g_utf8_strlen(text, -1), fade, self);
}

/* The overlay asks whenever it has laid out its page, which may have moved controls under the note.
 */
static gboolean place_note(GtkOverlay *overlay, GtkWidget *child, GtkAllocation *place,
                           FmNotice *self)
{
    if (child != GTK_WIDGET(self))
        return FALSE;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place->width, NULL, NULL);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                       NULL);
    if (self->timer)
        self->corner = fm_notice_place(gtk_overlay_get_child(overlay),
                                       GRAPHENE_SIZE_INIT(place->width, place->height));
    place->x = self->corner.x;
    place->y = self->corner.y;
    return TRUE;
}

static void fm_notice_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_notice_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_parent(widget), "get-child-position",
                            G_CALLBACK(place_note), widget, 0);
}

static void fm_notice_dispose(GObject *object)
{
    g_clear_handle_id(&FM_NOTICE(object)->timer, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(object), FM_TYPE_NOTICE);
    G_OBJECT_CLASS(fm_notice_parent_class)->dispose(object);
}

static void fm_notice_class_init(FmNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_notice_dispose;
    widget_class->root = fm_notice_root;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "notice");
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/shell/notice.ui");
    gtk_widget_class_bind_template_child(widget_class, FmNotice, revealer);
    gtk_widget_class_bind_template_child(widget_class, FmNotice, label);
}

static void fm_notice_init(FmNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
