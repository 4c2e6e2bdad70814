#include "app/shell/notice.h"

#include "config.h"

enum { LEAST_MS = 2500, LETTER_MS = 50 };

struct _FmNotice {
    AdwBin parent;
    guint timer;

    GtkRevealer *revealer;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(FmNotice, fm_notice, ADW_TYPE_BIN)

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
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(LEAST_MS + LETTER_MS * g_utf8_strlen(text, -1), fade, self);
}

static void fm_notice_dispose(GObject *object)
{
    g_clear_handle_id(&FM_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(fm_notice_parent_class)->dispose(object);
}

static void fm_notice_class_init(FmNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_notice_dispose;
    gtk_widget_class_set_css_name(widget_class, "notice");
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/shell/notice.ui");
    gtk_widget_class_bind_template_child(widget_class, FmNotice, revealer);
    gtk_widget_class_bind_template_child(widget_class, FmNotice, label);
}

static void fm_notice_init(FmNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
