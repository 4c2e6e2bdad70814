#include "app/import/city_dialog.h"

#include "app/backdrop.h"
#include "app/density.h"
#include "app/import/crop_view.h"
#include "config.h"
#include "render/scene.h"
#include <glib/gi18n.h>

enum { MAX_MAGNIFY = 2, PREVIEW_MARGIN = 16 };
enum { GROUND_LAYER = 1 }; /* as the City page counts */

struct _FmCityDialog {
    FmImportDialog parent;
    CitySource *source;
    CityFit fit;
    bool is_filling; /* the controls, from `fit` */

    FmCropView *map;
    GtkToggleButton *crop, *scale;
    GtkAdjustment *side, *height, *x, *y, *z;
    GtkCheckButton *invert, *stretch, *keep_rest;
    GtkWidget *height_field, *model_only;
};

G_DEFINE_FINAL_TYPE(FmCityDialog, fm_city_dialog, FM_TYPE_IMPORT_DIALOG)

typedef struct {
    FmImportTrial trial;
    CityFit fit;
    Backdrop backdrop;
    double density;
} CityTrial;

/* The map then shows the source with the city as its frame, and otherwise the other way round. */
static bool is_wider_than_city(const CityFit *fit)
{
    return MAX(fit->size.x, fit->size.y) > CITY_SIDE;
}

/* As close as shows all of `box`, in the display's own pixels. */
static Picture *paint_preview(const Scene *scene, Box box, double density)
{
    Picture *picture =
        picture_new(FM_IMPORT_PREVIEW_WIDTH * density, FM_IMPORT_PREVIEW_HEIGHT * density);
    const Area area = area_grow(projection_area(scene->view, box), PREVIEW_MARGIN);
    const double room =
        MIN((double)picture->width / area.width, (double)picture->height / area.height);
    const Zoom zoom = {CLAMP(room, 1, MAX_MAGNIFY * density), room < 1 ? (int)(1 / room) + 1 : 1};
    const Area zoomed = zoom_area(zoom, area);
    scene_paint(scene, zoom, zoomed.x + (zoomed.width - picture->width) / 2,
                zoomed.y + (zoomed.height - picture->height) / 2, picture);
    return picture;
}

static gboolean run_trial(FmImportTrial *trial, gpointer source, GError **error)
{
    const CityTrial *wanted = (CityTrial *)trial;
    const CityFit *fit = &wanted->fit;
    City *city = &trial->game.cities[trial->city];
    const Scene scene = {city, .look = LOOK_COLOUR, .backdrop = wanted->backdrop};
    const CityLoss loss = city_source_fit(source, fit, city);
    const Box placed = box_intersect(
        BOX_CITY, box_move((Box){{1, 1, 1}, fit->size}, voxel_subtract(fit->at, (Voxel){1, 1, 1})));
    trial->preview =
        paint_preview(&scene, box_is_empty(placed) ? BOX_CITY : placed, wanted->density);
    trial->thumbnail = is_wider_than_city(fit)
                           ? city_source_overview(source, fit->invert, 2 * CITY_SIDE)
                           : scene_minimap(&scene);
    trial->is_warning = loss.left_out > 0;
    trial->remark = city_source_describe(source, fit, loss);
    if (!trial->remark)
        trial->remark = g_strdup(_("all of it fits"));
    return TRUE;
}

static void show_trial(FmImportDialog *dialog, const FmImportTrial *trial)
{
    const CityFit *fit = &((const CityTrial *)trial)->fit;
    const Voxel space = is_wider_than_city(fit) ? fit->size : box_size(BOX_CITY);
    fm_crop_view_set_picture(FM_CITY_DIALOG(dialog)->map, trial->thumbnail, space.x, space.y);
}

/* Any place at which some of it is in the city. The field counts from `first`. */
static void fill_place(GtkAdjustment *adjustment, int *at, int length, int limit, int first)
{
    *at = CLAMP(*at, 1 - length, limit - 1);
    gtk_adjustment_configure(adjustment, first + *at, first + 1 - length, first + limit - 1, 1, 8,
                             0);
}

static void update(FmCityDialog *self)
{
    CityFit *fit = &self->fit;
    self->is_filling = true;
    gtk_adjustment_set_value(self->side, MAX(fit->size.x, fit->size.y));
    gtk_adjustment_set_value(self->height, fit->size.z);
    fill_place(self->x, &fit->at.x, fit->size.x, CITY_SIDE, 0);
    fill_place(self->y, &fit->at.y, fit->size.y, CITY_SIDE, 0);
    fill_place(self->z, &fit->at.z, fit->size.z, CITY_HEIGHT, GROUND_LAYER);
    gtk_widget_set_sensitive(self->height_field, gtk_toggle_button_get_active(self->scale) ||
                                                     !city_source_is_model(self->source));
    fm_crop_view_set_frame(self->map,
                           is_wider_than_city(fit)
                               ? (Area){-fit->at.x, -fit->at.y, CITY_SIDE, CITY_SIDE}
                               : (Area){fit->at.x, fit->at.y, fit->size.x, fit->size.y},
                           FM_FRAME_FIXED_SIZE);
    self->is_filling = false;

    CityTrial *trial = g_new0(CityTrial, 1);
    trial->trial.run = run_trial;
    trial->fit = *fit;
    trial->backdrop = fm_theme_backdrop();
    /* A new window is told its own only after it is shown. */
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    trial->density = parent ? fm_density(GTK_WIDGET(parent)) : 1;
    fm_import_dialog_try(FM_IMPORT_DIALOG(self), &trial->trial);
}

static void on_method_changed(FmCityDialog *self)
{
    if (self->is_filling)
        return;
    const Voxel own = city_source_unscaled(self->source).size;
    const int height = city_source_is_model(self->source) ? 0 : self->fit.size.z;
    if (gtk_toggle_button_get_active(self->scale))
        city_source_scale(self->source, 0, height, &self->fit);
    else
        city_source_scale(self->source, MAX(own.x, own.y), height ? height : own.z, &self->fit);
    update(self);
}

static void on_side_changed(FmCityDialog *self)
{
    if (self->is_filling)
        return;
    city_source_scale(self->source, gtk_adjustment_get_value(self->side), self->fit.size.z,
                      &self->fit);
    update(self);
}

static void on_height_changed(FmCityDialog *self)
{
    if (self->is_filling)
        return;
    self->fit.size.z = gtk_adjustment_get_value(self->height);
    self->fit.at.z = MIN(self->fit.at.z, CITY_HEIGHT - self->fit.size.z);
    update(self);
}

static void on_proportions_clicked(FmCityDialog *self)
{
    gtk_adjustment_set_value(self->side,
                             city_source_side_in_proportion(self->source, self->fit.size.z));
}

static void on_control_changed(FmCityDialog *self)
{
    if (self->is_filling)
        return;
    self->fit.at = (Voxel){gtk_adjustment_get_value(self->x), gtk_adjustment_get_value(self->y),
                           gtk_adjustment_get_value(self->z) - GROUND_LAYER};
    self->fit.invert = gtk_check_button_get_active(self->invert);
    self->fit.stretch = gtk_check_button_get_active(self->stretch);
    self->fit.keep_rest = gtk_check_button_get_active(self->keep_rest);
    update(self);
}

static void on_map_changed(FmCityDialog *self)
{
    const Area frame = fm_crop_view_get_frame(self->map);
    const int sign = is_wider_than_city(&self->fit) ? -1 : 1;
    self->fit.at.x = sign * frame.x;
    self->fit.at.y = sign * frame.y;
    update(self);
}

void fm_city_dialog_show(GtkWindow *parent, FmImportTarget *target, CitySource *source)
{
    FmCityDialog *self = g_object_new(FM_TYPE_CITY_DIALOG, NULL);
    const bool is_model = city_source_is_model(source);
    self->source = city_source_ref(source);
    self->fit = city_source_suggest(source);
    gtk_toggle_button_set_active(is_wider_than_city(&self->fit) ? self->crop : self->scale, TRUE);
    gtk_check_button_set_active(self->invert, self->fit.invert);
    gtk_check_button_set_active(self->stretch, self->fit.stretch);
    gtk_check_button_set_active(self->keep_rest, self->fit.keep_rest);
    gtk_widget_set_visible(self->model_only, is_model);
    gtk_widget_set_visible(GTK_WIDGET(self->invert), !is_model);
    gtk_widget_set_visible(GTK_WIDGET(self->stretch), !is_model);
    fm_import_dialog_present(FM_IMPORT_DIALOG(self), parent, target, city_source_ref(source),
                             (GDestroyNotify)city_source_unref);
    update(self);
}

static void fm_city_dialog_dispose(GObject *object)
{
    FmCityDialog *self = FM_CITY_DIALOG(object);
    /* A field that loses the focus as it goes would report what was typed in it. */
    self->is_filling = true;
    g_clear_pointer(&self->source, city_source_unref);
    G_OBJECT_CLASS(fm_city_dialog_parent_class)->dispose(object);
}

static void fm_city_dialog_class_init(FmCityDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_city_dialog_dispose;
    FM_IMPORT_DIALOG_CLASS(class)->show_trial = show_trial;
    g_type_ensure(FM_TYPE_CROP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/import/city_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, map);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, crop);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, scale);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, side);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, height);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, x);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, y);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, z);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, invert);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, stretch);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, keep_rest);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, height_field);
    gtk_widget_class_bind_template_child(widget_class, FmCityDialog, model_only);
    gtk_widget_class_bind_template_callback(widget_class, on_method_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_side_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_height_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_proportions_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_control_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_map_changed);
}

static void fm_city_dialog_init(FmCityDialog *self)
{
    self->is_filling = true;
    gtk_widget_init_template(GTK_WIDGET(self));
}
