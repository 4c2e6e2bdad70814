#include "app/shell/notice.h"

#include "app/shell/notice_place.h"
#include "config.h"

enum { LEAST_MS = 2500, LETTER_MS = 50 };

struct _FmNotice {
    GtkWidget parent;
    guint timer;
    graphene_size_t room; /* that `place` was chosen for */
    GtkAllocation place;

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
    self->room = (graphene_size_t){0};
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(LEAST_MS + LETTER_MS * g_utf8_strlen(text, -1), fade, self);
}

static void fm_notice_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    FmNotice *self = FM_NOTICE(widget);
    GtkWidget *note = GTK_WIDGET(self->revealer);
    GtkAllocation *place = &self->place;
    gtk_widget_measure(note, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place->width, NULL, NULL);
    gtk_widget_measure(note, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                       NULL);
    if (self->timer && !graphene_size_equal(&self->room, &GRAPHENE_SIZE_INIT(width, height))) {
        GtkWidget *page = gtk_overlay_get_child(GTK_OVERLAY(gtk_widget_get_parent(widget)));
        const graphene_point_t corner =
            fm_notice_place(page, GRAPHENE_SIZE_INIT(place->width, place->height));
        self->room = GRAPHENE_SIZE_INIT(width, height);
        place->x = corner.x;
        place->y = corner.y;
    }
    gtk_widget_size_allocate(note, place, -1);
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
    widget_class->size_allocate = fm_notice_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "notice");
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/shell/notice.ui");
    gtk_widget_class_bind_template_child(widget_class, FmNotice, revealer);
    gtk_widget_class_bind_template_child(widget_class, FmNotice, label);
}

static void fm_notice_init(FmNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
