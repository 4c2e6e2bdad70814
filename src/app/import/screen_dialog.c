#include "app/import/screen_dialog.h"

#include "app/import/crop_view.h"
#include "config.h"
#include "game/look/backdrop.h"
#include <glib/gi18n.h>

struct _FmScreenDialog {
    FmImportDialog parent;
    GameParts part;
    Area whole; /* the crop that leaves nothing out */

    FmCropView *crop;
    GtkCheckButton *fill, *on_white;
    GtkAdjustment *brightness, *contrast;
    GtkDropDown *dither; /* in the order of ScreenDither */
};

G_DEFINE_FINAL_TYPE(FmScreenDialog, fm_screen_dialog, FM_TYPE_IMPORT_DIALOG)

typedef struct {
    FmImportTrial trial;
    GameParts part;
    ScreenFit fit;
} ScreenTrial;

static gboolean run_trial(FmImportTrial *trial, gpointer source, GError **error)
{
    const ScreenFit *fit = &((ScreenTrial *)trial)->fit;
    const GameParts part = ((ScreenTrial *)trial)->part;
    if (!screen_source_give(source, fit, &trial->game, part, error))
        return FALSE;
    trial->preview = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(game_picture(&trial->game, part)->bytes, false, trial->preview, 0, 0);
    trial->remark = g_strdup_printf(_("%d×%d pixels of the picture, from (%d, %d)"),
                                    fit->crop.width, fit->crop.height, fit->crop.x, fit->crop.y);
    return TRUE;
}

static void update(FmScreenDialog *self)
{
    ScreenTrial *trial = g_new0(ScreenTrial, 1);
    trial->trial.run = run_trial;
    trial->part = self->part;
    trial->fit = (ScreenFit){
        fm_crop_view_get_frame(self->crop), gtk_adjustment_get_value(self->brightness),
        gtk_adjustment_get_value(self->contrast), gtk_check_button_get_active(self->on_white),
        gtk_drop_down_get_selected(self->dither)};
    fm_import_dialog_try(FM_IMPORT_DIALOG(self), &trial->trial);
}

static void on_fill_toggled(FmScreenDialog *self)
{
    if (gtk_check_button_get_active(self->fill))
        fm_crop_view_set_frame(self->crop, screen_shaped_crop(fm_crop_view_get_frame(self->crop)),
                               FM_FRAME_FIXED_SHAPE);
    else
        fm_crop_view_set_frame(self->crop, self->whole, FM_FRAME_FREE);
    update(self);
}

void fm_screen_dialog_show(GtkWindow *parent, FmImportTarget *target, ScreenSource *source,
                           GameParts part)
{
    FmScreenDialog *self = g_object_new(FM_TYPE_SCREEN_DIALOG, NULL);
    const Area area = screen_source_area(source);
    const ScreenFit plain = screen_source_plain_fit(source);
    self->part = part;
    self->whole = plain.crop;
    fm_crop_view_set_picture(self->crop, screen_source_overview(source), area.width, area.height);
    fm_crop_view_set_frame(self->crop, plain.crop, FM_FRAME_FREE);
    gtk_check_button_set_active(self->on_white, plain.on_white);
    fm_import_dialog_present(FM_IMPORT_DIALOG(self), parent, target, source,
                             (GDestroyNotify)screen_source_free);
    update(self);
}

static void fm_screen_dialog_class_init(FmScreenDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(FM_TYPE_CROP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/import/screen_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, FmScreenDialog, crop);
    gtk_widget_class_bind_template_child(widget_class, FmScreenDialog, fill);
    gtk_widget_class_bind_template_child(widget_class, FmScreenDialog, on_white);
    gtk_widget_class_bind_template_child(widget_class, FmScreenDialog, brightness);
    gtk_widget_class_bind_template_child(widget_class, FmScreenDialog, contrast);
    gtk_widget_class_bind_template_child(widget_class, FmScreenDialog, dither);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, on_fill_toggled);
}

static void fm_screen_dialog_init(FmScreenDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
