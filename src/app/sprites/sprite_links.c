#include "app/sprites/sprite_links.h"

#include "app/sprites/sprite_link.h"
#include "config.h"

struct _FmSpriteLinks {
    AdwBin parent;
    FmSpriteEditor *editor;
    GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(FmSpriteLinks, fm_sprite_links, ADW_TYPE_BIN)

static void remove_row(FmSpriteLinks *self, GtkWidget *row)
{
    fm_sprite_link_stop(FM_SPRITE_LINK(row));
    gtk_box_remove(GTK_BOX(self->rows), row);
    gtk_widget_set_visible(GTK_WIDGET(self), gtk_widget_get_first_child(self->rows) != NULL);
}

static void remove_all(FmSpriteLinks *self)
{
    for (GtkWidget *row; (row = gtk_widget_get_first_child(self->rows));)
        remove_row(self, row);
}

void fm_sprite_links_add(FmSpriteLinks *self, GFile *file, const FrameSheet *sheet,
                         const FrameSet *chosen, bool linked)
{
    FmSpriteLink *new = fm_sprite_link_new(self->editor, file, sheet, chosen);
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows), *next; row; row = next) {
        next = gtk_widget_get_next_sibling(row);
        const bool was_linked = fm_sprite_link_is_started(FM_SPRITE_LINK(row));
        const bool same = fm_sprite_link_equal(FM_SPRITE_LINK(row), new);
        linked |= same && was_linked;
        if (same || !was_linked)
            remove_row(self, row);
    }
    g_signal_connect_swapped(new, "dropped", G_CALLBACK(remove_row), self);
    gtk_box_prepend(GTK_BOX(self->rows), GTK_WIDGET(new));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    if (linked)
        fm_sprite_link_start(new);
}

void fm_sprite_links_attach(FmSpriteLinks *self, FmSpriteEditor *editor)
{
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor->document, "replaced", G_CALLBACK(remove_all), self,
                            G_CONNECT_SWAPPED);
}

static void fm_sprite_links_dispose(GObject *object)
{
    g_clear_object(&FM_SPRITE_LINKS(object)->editor);
    G_OBJECT_CLASS(fm_sprite_links_parent_class)->dispose(object);
}

static void fm_sprite_links_class_init(FmSpriteLinksClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_sprite_links_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/sprites/links.ui");
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLinks, rows);
}

static void fm_sprite_links_init(FmSpriteLinks *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
