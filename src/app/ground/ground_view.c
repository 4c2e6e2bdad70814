#include "app/ground/ground_view.h"

#include "app/ground/eye_layer.h"
#include "app/ground/ground_canvas.h"
#include "app/simple_action.h"
#include "config.h"
#include <glib/gi18n.h>
#include <math.h>

struct _FmGroundView {
    AdwBin parent;
    FmGroundCanvas *canvas;
    GtkLabel *position, *hint;
    GActionMap *actions;
    Eye shown;
};

G_DEFINE_FINAL_TYPE(FmGroundView, fm_ground_view, ADW_TYPE_BIN)

static guint eye_moved_signal, leave_signal;

static const struct {
    const char *name, *hint;
} gaits[] = {
    [GAIT_WALK] = {"walk",
                   N_("WASD walks, Space jumps. Drag to look. Click builds, right-click removes.")},
    [GAIT_FLY] =
        {"fly",
         N_("WASD flies, Space rises, C sinks. Drag to look. Click builds, right-click removes.")},
    [GAIT_FOLLOW] = {"follow",
                     N_("The game’s keys play. Drag to look. Click builds, right-click removes.")},
};

static void canvas_changed(FmGroundView *self)
{
    const Roamer *roamer = &self->canvas->roamer;
    const Gait gait = self->canvas->followed ? GAIT_FOLLOW : roamer->gait;
    const Cell cell = voxel_to_cell(place_voxel(roamer->eye.at));
    /* Translators: x and y, the height, and the direction of view. */
    g_autofree char *position = g_strdup_printf(_("%d, %d · height %d · %ld°"), cell.x, cell.y,
                                                cell.z, lround(roamer->eye.heading) % 360);
    gtk_label_set_label(self->position, position);
    gtk_label_set_label(
        self->hint, roamer->hurt ? _("In the game, that fall would leave the player lying stunned.")
                                 : _(gaits[gait].hint));
    fm_action_set_state(self->actions, "gait", g_variant_new_string(gaits[gait].name));
    if (eye_equal(self->shown, roamer->eye))
        return;
    self->shown = roamer->eye;
    fm_eye_layer_set_eye(fm_eye_layer_for(self->canvas->document), roamer->eye);
    g_signal_emit(self, eye_moved_signal, 0);
}

void fm_ground_view_enter(FmGroundView *self, Voxel voxel, double heading)
{
    fm_ground_canvas_enter(self->canvas, voxel, heading);
}

Eye fm_ground_view_get_eye(FmGroundView *self)
{
    return self->canvas->roamer.eye;
}

Picture *fm_ground_view_picture(FmGroundView *self)
{
    GtkWidget *canvas = GTK_WIDGET(self->canvas);
    Picture *picture =
        picture_new(MAX(gtk_widget_get_width(canvas), 1), MAX(gtk_widget_get_height(canvas), 1));
    fm_ground_canvas_paint(self->canvas, NULL, picture);
    return picture;
}

static void go_to_start(FmGroundView *self)
{
    FmDocument *document = self->canvas->document;
    const Cell start = levels_start_in(&fm_document_get_game(document)->levels,
                                       fm_document_get_showing(document).level);
    fm_ground_view_enter(self, voxel_of_cell(start), FACING_Y_DOWN * QUARTER_TURN);
}

static void change_gait(GSimpleAction *action, GVariant *name, gpointer data)
{
    FmGroundView *self = data;
    for (Gait gait = 0; gait < G_N_ELEMENTS(gaits); gait++)
        if (g_str_equal(gaits[gait].name, g_variant_get_string(name, NULL)))
            fm_ground_canvas_set_gait(self->canvas, gait);
}

static void change_wireframe(GSimpleAction *action, GVariant *state, gpointer data)
{
    FmGroundView *self = data;
    g_simple_action_set_state(action, state);
    self->canvas->look = g_variant_get_boolean(state) ? GROUND_WIREFRAME : GROUND_SOLID;
    fm_ground_canvas_animate(self->canvas);
}

static void activate_put(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    fm_ground_canvas_build(FM_GROUND_VIEW(data)->canvas, BUILD_PUT);
}

static void activate_remove(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    fm_ground_canvas_build(FM_GROUND_VIEW(data)->canvas, BUILD_REMOVE);
}

static void activate_start(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    go_to_start(data);
}

static void activate_leave(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_signal_emit(data, leave_signal, 0);
}

GtkWidget *fm_ground_view_new(FmDocument *document)
{
    FmGroundView *self = g_object_new(FM_TYPE_GROUND_VIEW, NULL);
    fm_ground_canvas_attach(self->canvas, document);
    g_signal_connect_object(self->canvas, "changed", G_CALLBACK(canvas_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(go_to_start), self, G_CONNECT_SWAPPED);
    go_to_start(self);
    return GTK_WIDGET(self);
}

static gboolean fm_ground_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_GROUND_VIEW(widget)->canvas));
}

/* As on a page, Tab must not go by way of grab_focus. */
static gboolean fm_ground_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(adw_bin_get_child(ADW_BIN(widget)), direction);
}

static void fm_ground_view_dispose(GObject *object)
{
    FmGroundView *self = FM_GROUND_VIEW(object);
    if (self->actions)
        g_signal_handlers_disconnect_by_data(self->canvas, self);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(fm_ground_view_parent_class)->dispose(object);
}

static void fm_ground_view_class_init(FmGroundViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_ground_view_dispose;
    widget_class->grab_focus = fm_ground_view_grab_focus;
    widget_class->focus = fm_ground_view_focus;
    eye_moved_signal = g_signal_new("eye-moved", FM_TYPE_GROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    leave_signal = g_signal_new("leave", FM_TYPE_GROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
    g_type_ensure(FM_TYPE_GROUND_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/ground/view.ui");
    gtk_widget_class_bind_template_child(widget_class, FmGroundView, canvas);
    gtk_widget_class_bind_template_child(widget_class, FmGroundView, position);
    gtk_widget_class_bind_template_child(widget_class, FmGroundView, hint);
}

static void fm_ground_view_init(FmGroundView *self)
{
    static const GActionEntry entries[] = {
        {"gait", NULL, "s", "'walk'", change_gait},
        {"wireframe", NULL, NULL, "false", change_wireframe},
        {"put", activate_put},
        {"remove", activate_remove},
        {"start", activate_start},
        {"leave", activate_leave},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = G_ACTION_MAP(g_simple_action_group_new());
    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "ground", G_ACTION_GROUP(self->actions));
    fm_commands_describe(GTK_WIDGET(self), fm_ground_commands);
}
