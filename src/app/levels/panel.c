#include "app/levels/panel.h"

#include "app/controllers.h"
#include "app/resting.h"
#include "app/widget_state.h"

typedef struct {
    FmDocument *document;
    GPtrArray *fields;
} FmLevelsPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FmLevelsPanel, fm_levels_panel, ADW_TYPE_BIN)

static guint problem_changed;

static FmLevelsPanelPrivate *private_of(FmLevelsPanel *self)
{
    return fm_levels_panel_get_instance_private(self);
}

FmLevelsPanel *fm_levels_panel_new(GType type, FmDocument *document)
{
    FmLevelsPanel *self = g_object_new(type, NULL);
    private_of(self)->document = document;
    if (FM_LEVELS_PANEL_GET_CLASS(self)->build)
        FM_LEVELS_PANEL_GET_CLASS(self)->build(self);
    fm_levels_panel_refresh(self);
    return self;
}

FmDocument *fm_levels_panel_get_document(FmLevelsPanel *self)
{
    return private_of(self)->document;
}

void fm_levels_panel_refresh(FmLevelsPanel *self)
{
    const FmLevelsPanelPrivate *priv = private_of(self);
    const FmLevelsPanelClass *class = FM_LEVELS_PANEL_GET_CLASS(self);
    gtk_widget_set_sensitive(GTK_WIDGET(self), !fm_document_is_locked(priv->document, class->part));
    for (guint i = 0; i < priv->fields->len; i++)
        fm_field_refresh(priv->fields->pdata[i]);
    if (class->refresh)
        class->refresh(self, fm_document_get_game(priv->document));
}

const char *fm_levels_panel_get_problem(FmLevelsPanel *self)
{
    const GPtrArray *fields = private_of(self)->fields;
    const char *problem = NULL;
    for (guint i = 0; i < fields->len && !problem; i++)
        problem = fm_field_get_problem(fields->pdata[i]);
    return problem;
}

static void on_problem_changed(FmLevelsPanel *self)
{
    g_signal_emit(self, problem_changed, 0);
}

FmField *fm_levels_panel_add_field(FmLevelsPanel *self, GtkWidget *editor, FieldId id)
{
    FmField *field = fm_field_new(private_of(self)->document, editor, id);
    g_signal_connect_swapped(field, "problem-changed", G_CALLBACK(on_problem_changed), self);
    g_ptr_array_add(private_of(self)->fields, field);
    return field;
}

static void on_place_focused(FmField *field)
{
    gtk_widget_activate_action(fm_field_get_editor(field), "levels.select", "i",
                               fm_field_get_id(field).index);
}

FmField *fm_levels_panel_add_place_field(FmLevelsPanel *self, GtkWidget *editor, Marker marker)
{
    FmField *field = fm_levels_panel_add_field(self, editor, (FieldId){FIELD_PLACE, marker});
    fm_handle_focus(editor, "enter", G_CALLBACK(on_place_focused), field);
    return field;
}

FmField *fm_levels_panel_add_place(FmLevelsPanel *self, AdwPreferencesGroup *group, Marker marker,
                                   const char *title)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "title", title, "use-markup", FALSE, NULL);
    gtk_widget_add_css_class(row, "levels-place");
    adw_preferences_group_add(group, row);
    return fm_levels_panel_add_place_field(self, row, marker);
}

void fm_levels_panel_show_selected(FmLevelsPanel *self, Marker marker)
{
    const GPtrArray *fields = private_of(self)->fields;
    for (guint i = 0; i < fields->len; i++) {
        const FieldId id = fm_field_get_id(fields->pdata[i]);
        fm_set_css_class(fm_field_get_editor(fields->pdata[i]), "selected-marker",
                         id.kind == FIELD_PLACE && id.index == marker);
    }
}

static void fm_levels_panel_dispose(GObject *object)
{
    g_clear_pointer(&private_of(FM_LEVELS_PANEL(object))->fields, g_ptr_array_unref);
    G_OBJECT_CLASS(fm_levels_panel_parent_class)->dispose(object);
}

static void fm_levels_panel_class_init(FmLevelsPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fm_levels_panel_dispose;
    class->part = PART_LEVELS;
    problem_changed = g_signal_new("problem-changed", FM_TYPE_LEVELS_PANEL, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void fm_levels_panel_init(FmLevelsPanel *self)
{
    private_of(self)->fields = g_ptr_array_new_with_free_func(g_object_unref);
    fm_rest_when_unseen(ADW_BIN(self));
}
