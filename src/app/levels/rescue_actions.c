#include "app/drafts.h"
#include "app/levels/levels_page_private.h"
#include "app/notify.h"
#include "game/abilities.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

static FmDocument *document_of(FmLevelsPage *self)
{
    return fm_page_get_document(FM_PAGE(self));
}

/* A spot that is made by a key goes to the pointer, if that is on the city. */
static void put_at_pointer(FmLevelsPage *self, Game *game, Marker marker)
{
    const FmMapPointer *pointer = gtk_widget_get_mapped(GTK_WIDGET(self->canvas))
                                      ? fm_map_canvas_get_pointer(self->canvas)
                                      : NULL;
    if (pointer && city_contains(pointer->stand.x, pointer->stand.y))
        marker_set_cell(&game->levels, marker, voxel_to_cell(pointer->stand));
}

/* Returns the undo step's name. */
static const char *apply(FmLevelsPage *self, Game *game, ListEdit edit)
{
    switch (edit.kind) {
    case LIST_ADD:
        rescues_insert(game, edit.to);
        if (rescue_has_friend(&game->levels.rescues[edit.to]))
            put_at_pointer(self, game, marker_of_spot(edit.to, 0));
        return _("Add Rescue");
    case LIST_DUPLICATE:
        rescues_duplicate(&game->levels, edit.rescue);
        return _("Duplicate Rescue");
    case LIST_REMOVE: rescues_remove(&game->levels, edit.rescue); return _("Remove Rescue");
    default: rescues_move(&game->levels, edit.rescue, edit.to); return _("Move Rescue");
    }
}

/* Where a rescue is after the edit; -1 if it is gone. */
static int place_after(ListEdit edit, int rescue)
{
    const bool leaves = edit.kind == LIST_REMOVE || edit.kind == LIST_MOVE;
    if (leaves && rescue == edit.rescue)
        return edit.kind == LIST_MOVE ? edit.to : -1;
    rescue -= leaves && rescue > edit.rescue;
    return rescue + (edit.kind != LIST_REMOVE && rescue >= edit.to);
}

/* A rescue's story, and then its own numbers. */
enum { RESCUE_FIELD_COUNT = 1 + LEVEL_NUMBER_COUNT };

static FieldId field_of_rescue(int rescue, int field)
{
    return field ? field_of_own_number(rescue, field - 1) : (FieldId){FIELD_STORY, rescue};
}

/* What is still a draft goes with its rescue. */
static void commit_with_drafts(FmLevelsPage *self, const Game *game, ListEdit edit,
                               const char *label)
{
    FmDrafts *drafts = fm_drafts_for(document_of(self));
    char *moved[RESCUE_MAX_COUNT][RESCUE_FIELD_COUNT] = {0};
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const int to = place_after(edit, rescue);
        for (int field = 0; to >= 0 && to < RESCUE_MAX_COUNT && field < RESCUE_FIELD_COUNT; field++)
            moved[to][field] = g_strdup(fm_drafts_get(drafts, field_of_rescue(rescue, field)));
    }
    const bool done = fm_document_commit(document_of(self), game, label, NULL);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        for (int field = 0; field < RESCUE_FIELD_COUNT; field++) {
            if (done)
                fm_drafts_set(drafts, field_of_rescue(rescue, field), moved[rescue][field]);
            g_free(moved[rescue][field]);
        }
    if (done)
        levels_page_go_to(self, marker_of_spot(MIN(edit.to, rescues_listed(&game->levels) - 1), 0));
}

static void on_answered(FmLevelsPage *self, const char *answer)
{
    if (!g_str_equal(answer, "drop"))
        return;
    Game game = *levels_page_game(self);
    const char *label = apply(self, &game, self->pending);
    Rescue *first = &game.levels.rescues[0];
    rescue_set_spots(first, first->spots, rescues_spot_limit(&game, 0));
    commit_with_drafts(self, &game, self->pending, label);
}

static void edit_list(FmLevelsPage *self, ListEdit edit)
{
    g_autofree Game *game = fm_document_begin_edit(document_of(self));
    const char *label = apply(self, game, edit);
    if (rescue_spot_count(&game->levels.rescues[0]) <= rescues_spot_limit(game, 0)) {
        commit_with_drafts(self, game, edit, label);
        return;
    }
    self->pending = edit;
    const FmAnswer answers[] = {{"drop", _("_Keep Spot 1"), ADW_RESPONSE_DESTRUCTIVE}, {0}};
    fm_ask(GTK_WIDGET(self), _("Keep Only One Spot?"),
           _("On the original engine the first rescue has one spot. The rescue that would come "
             "first has more, and would lose the others."),
           answers, G_CALLBACK(on_answered), self);
}

static void add_rescue(GtkWidget *page, const char *action, GVariant *unused)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    const int last = levels_page_game(self)->levels.rescue_count - 1;
    const int shown = section_rescue(self->section), after = shown < 0 ? last : MIN(shown, last);
    edit_list(self, (ListEdit){LIST_ADD, after, after + 1});
}

static void duplicate_rescue(GtkWidget *page, const char *action, GVariant *unused)
{
    const int rescue = section_rescue(FM_LEVELS_PAGE(page)->section);
    edit_list(FM_LEVELS_PAGE(page), (ListEdit){LIST_DUPLICATE, rescue, rescue + 1});
}

static void remove_rescue(GtkWidget *page, const char *action, GVariant *unused)
{
    const int rescue = section_rescue(FM_LEVELS_PAGE(page)->section);
    edit_list(FM_LEVELS_PAGE(page), (ListEdit){LIST_REMOVE, rescue, rescue});
}

static void move_rescue(GtkWidget *page, const char *action, GVariant *number)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    const int rescue = section_rescue(self->section);
    const int to = g_variant_get_int32(number) + (g_str_has_suffix(action, "-to") ? 0 : rescue);
    if (to != rescue && to >= 0 && to < rescues_listed(&levels_page_game(self)->levels))
        edit_list(self, (ListEdit){LIST_MOVE, rescue, to});
}

static void add_spot(GtkWidget *page, const char *action, GVariant *unused)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    fm_document_interrupt(document_of(self));
    const int rescue = section_rescue(self->section);
    Game game = *levels_page_game(self);
    rescues_add_spot(&game, rescue);
    const Marker marker = marker_of_spot(rescue, game.levels.rescues[rescue].last_spot);
    put_at_pointer(self, &game, marker);
    if (fm_document_commit(document_of(self), &game, _("Add Spot"), NULL))
        levels_page_go_to(self, marker);
}

static void remove_spot(GtkWidget *page, const char *action, GVariant *unused)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    fm_document_interrupt(document_of(self));
    const Marker marker = fm_marker_layer_get_selected(self->markers);
    Game game = *levels_page_game(self);
    rescue_remove_spot(&game.levels.rescues[marker_rescue(marker)], marker_spot(marker));
    fm_document_commit(document_of(self), &game, _("Remove Spot"), NULL);
}

void levels_page_enable_rescue_actions(FmLevelsPage *self)
{
    GtkWidget *page = GTK_WIDGET(self);
    const Game *game = levels_page_game(self);
    const Levels *levels = &game->levels;
    const int rescue = section_rescue(self->section);
    const bool unlocked = !fm_document_is_locked(document_of(self), PART_LEVELS);
    const bool chosen = unlocked && rescue >= 0 && levels_has_rescue(levels, rescue);
    const bool has_room = rescues_listed(levels) < game_abilities(game)->rescue_limit;
    const int spots = chosen ? rescue_spot_count(&levels->rescues[rescue]) : 0;
    gtk_widget_action_set_enabled(page, "levels.add-rescue", unlocked && has_room);
    gtk_widget_action_set_enabled(page, "levels.duplicate-rescue", chosen && has_room);
    gtk_widget_action_set_enabled(page, "levels.remove-rescue",
                                  chosen && (rescue > 0 || levels->rescue_count > 1));
    gtk_widget_action_set_enabled(page, "levels.move-rescue", chosen);
    gtk_widget_action_set_enabled(page, "levels.move-rescue-to", chosen);
    gtk_widget_action_set_enabled(page, "levels.add-spot",
                                  chosen && rescue_has_friend(&levels->rescues[rescue]) &&
                                      spots < rescues_spot_limit(game, rescue));
    gtk_widget_action_set_enabled(page, "levels.remove-spot", spots > 1);
    gtk_widget_action_set_enabled(page, "levels.write", chosen);
}

void levels_page_install_rescue_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "levels.add-rescue", NULL, add_rescue);
    gtk_widget_class_install_action(class, "levels.duplicate-rescue", NULL, duplicate_rescue);
    gtk_widget_class_install_action(class, "levels.remove-rescue", NULL, remove_rescue);
    gtk_widget_class_install_action(class, "levels.move-rescue", "i", move_rescue);
    gtk_widget_class_install_action(class, "levels.move-rescue-to", "i", move_rescue);
    gtk_widget_class_install_action(class, "levels.add-spot", NULL, add_spot);
    gtk_widget_class_install_action(class, "levels.remove-spot", NULL, remove_spot);
}
