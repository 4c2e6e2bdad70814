#include "app/live_screen.h"

#include "app/notify.h"
#include "config.h"

struct _FmLiveScreen {
    AdwBin parent_instance;
    GtkStack *stack;
    FmPixelView *picture;
    GtkLabel *excuse;
    uint8_t border;
    FmWorker *worker;
};

G_DEFINE_FINAL_TYPE(FmLiveScreen, fm_live_screen, ADW_TYPE_BIN)

static void show_shot(FmLiveScreen *self, const uint8_t screen[SCREEN_SIZE], uint8_t border)
{
    Picture *picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(screen, false, picture, 0, 0);
    self->border = border;
    fm_pixel_view_take_picture(self->picture, picture);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->picture));
}

static void show_excuse(FmLiveScreen *self, const char *text)
{
    gtk_label_set_text(self->excuse, text);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->excuse));
}

static void shoot_done(FmLaunch *launch, gpointer owner, const GError *error)
{
    const ScreenShot *shot = &((FmShoot *)launch)->shot;
    g_autofree char *sentence = error ? fm_sentence(error->message) : NULL;
    if (error)
        show_excuse(owner, sentence);
    else
        show_shot(owner, shot->bytes, shot->border);
}

void fm_live_screen_shoot(FmLiveScreen *self, FmShoot *shoot, GameFile *file)
{
    shoot->launch.done = shoot_done;
    fm_launch_submit(self->worker, &shoot->launch, file, 0);
}

void fm_live_screen_clear(FmLiveScreen *self)
{
    fm_worker_cancel(self->worker);
    fm_pixel_view_take_picture(self->picture, NULL);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->picture));
}

void fm_live_screen_show(FmLiveScreen *self, const uint8_t screen[SCREEN_SIZE])
{
    fm_worker_cancel(self->worker);
    show_shot(self, screen, 0);
}

void fm_live_screen_excuse(FmLiveScreen *self, const char *text)
{
    fm_worker_cancel(self->worker);
    show_excuse(self, text);
}

graphene_rect_t fm_live_screen_get_bounds(FmLiveScreen *self)
{
    return fm_pixel_view_get_bounds(self->picture);
}

/* The border takes whatever room the picture leaves. */
static void fm_live_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmLiveScreen *self = FM_LIVE_SCREEN(widget);
    const Colour colour = spectrum_palette[self->border];
    const GdkRGBA border = {(colour >> 16 & 0xFF) / 255.0f, (colour >> 8 & 0xFF) / 255.0f,
                            (colour & 0xFF) / 255.0f, 1};
    if (gtk_stack_get_visible_child(self->stack) == GTK_WIDGET(self->picture))
        gtk_snapshot_append_color(
            snapshot, &border,
            &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    GTK_WIDGET_CLASS(fm_live_screen_parent_class)->snapshot(widget, snapshot);
}

static void fm_live_screen_dispose(GObject *object)
{
    g_clear_pointer(&FM_LIVE_SCREEN(object)->worker, fm_worker_free);
    G_OBJECT_CLASS(fm_live_screen_parent_class)->dispose(object);
}

static void fm_live_screen_class_init(FmLiveScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_live_screen_dispose;
    widget_class->snapshot = fm_live_screen_snapshot;
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/live_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLiveScreen, stack);
    gtk_widget_class_bind_template_child(widget_class, FmLiveScreen, picture);
    gtk_widget_class_bind_template_child(widget_class, FmLiveScreen, excuse);
}

static void fm_live_screen_init(FmLiveScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = fm_launch_worker_new(self);
}
