/* The City page's actions on the selection, the clipboard and the stamp in hand. */
#include "app/city/city_page_private.h"

#include "app/notify.h"
#include "app/simple_action.h"
#include "game/city_edit/stretch.h"
#include <glib/gi18n.h>

/* Copies, to change and then commit. */
typedef struct {
    Selection selection;
    Game game;
    Sight sight;
} Work;

/* Ends any drag first. False when nothing is selected. */
static bool work_begin(Work *work, FmCityPage *self)
{
    fm_map_canvas_end_drag(self->canvas);
    const Scene scene = fm_map_canvas_get_scene(self->canvas);
    *work = (Work){*fm_select_layer_get_selection(self->selecting),
                   *fm_document_get_committed(fm_page_get_document(FM_PAGE(self))),
                   {scene_solid_heights(&scene),
                    fm_document_get_showing(fm_page_get_document(FM_PAGE(self)))}};
    return !box_is_empty(selection_box(&work->selection, work->sight.shown));
}

static void work_commit(const Work *work, FmCityPage *self, const char *label, const char *run)
{
    fm_select_layer_commit(self->selecting, &work->selection, &work->game, label, run);
}

static void on_select_all(GSimpleAction *action, GVariant *unused, gpointer page)
{
    FmCityPage *self = page;
    fm_map_canvas_end_drag(self->canvas);
    g_object_set(self->toolbox, "tool", "select", "layer", 0, "height", CITY_HEIGHT, NULL);
    fm_select_layer_select(self->selecting, BOX_CITY);
}

static void on_deselect(GSimpleAction *action, GVariant *unused, gpointer page)
{
    FmCityPage *self = page;
    fm_map_canvas_end_drag(self->canvas);
    fm_marker_layer_deselect_piece(self->markers);
    fm_select_layer_deselect(self->selecting);
}

static bool copy_selected(FmCityPage *self, Clip *clip)
{
    Work work;
    Piece piece;
    if (fm_marker_layer_get_piece(self->markers, &piece)) {
        clip_of_piece(clip, fm_document_get_city(fm_page_get_document(FM_PAGE(self))), piece);
        return true;
    }
    if (!work_begin(&work, self))
        return false;
    selection_copy_all(&work.selection, &work.game, work.sight, clip);
    return true;
}

static void on_copy(GSimpleAction *action, GVariant *unused, gpointer page)
{
    Clip clip;
    if (!copy_selected(page, &clip))
        return;
    g_autofree char *text = clip_to_text(&clip, NULL);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), text);
}

static void delete_selected(FmCityPage *self, const char *label)
{
    Work work;
    fm_marker_layer_remove_piece(self->markers);
    if (!work_begin(&work, self))
        return;
    selection_delete_all(&work.selection, &work.game, work.sight);
    work_commit(&work, self, label, NULL);
}

static void on_cut(GSimpleAction *action, GVariant *unused, gpointer page)
{
    on_copy(action, unused, page);
    delete_selected(page, _("Cut Blocks"));
}

static void on_delete(GSimpleAction *action, GVariant *unused, gpointer page)
{
    delete_selected(page, _("Delete Blocks"));
}

/* At the pointer; without one, where it came from if that is in sight. It starts inside the city.
 */
static void place_pasted(FmCityPage *self, Clip *clip)
{
    const Voxel size = box_size(clip->box);
    const Point middle = fm_map_canvas_project(self->canvas, clip->box.low.x + size.x / 2.0,
                                               clip->box.low.y + size.y / 2.0, 0);
    if (fm_map_canvas_get_pointer(self->canvas) ||
        !gtk_widget_contains(GTK_WIDGET(self->canvas), middle.x, middle.y)) {
        const Voxel place = fm_map_canvas_get_place(self->canvas);
        clip_centre_on(clip, place.x, place.y);
    }
    const Voxel low = clip->box.low;
    const Voxel inside = {CLAMP(low.x, 0, CITY_SIDE - size.x), CLAMP(low.y, 0, CITY_SIDE - size.y),
                          CLAMP(low.z, 0, CITY_HEIGHT - size.z)};
    clip->box = box_move(clip->box, voxel_subtract(inside, low));
}

static bool finish_reading(GObject *clipboard, GAsyncResult *result, FmCityPage *self, Clip *clip)
{
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return false;
    if (text && clip_from_text(clip, text, NULL, NULL))
        return true;
    fm_notify(GTK_WIDGET(self), _("The clipboard holds no blocks"));
    return false;
}

static void paste_read(GObject *clipboard, GAsyncResult *result, gpointer page)
{
    g_autoptr(FmCityPage) self = page;
    Clip clip;
    Work work;
    if (!finish_reading(clipboard, result, self, &clip))
        return;
    work_begin(&work, self);
    place_pasted(self, &clip);
    fm_tell_of_pieces_left_out(
        page, selection_paste(&work.selection, &work.game, work.sight.showing, &clip));
    work_commit(&work, self, _("Paste Blocks"), NULL);
}

/* With nothing selected to fill, the blocks become the stamp, which repeats as it is dragged. */
static void paste_tiled_read(GObject *clipboard, GAsyncResult *result, gpointer page)
{
    g_autoptr(FmCityPage) self = page;
    Clip clip;
    Work work;
    if (!finish_reading(clipboard, result, self, &clip))
        return;
    if (!work_begin(&work, self)) {
        fm_toolbox_take_stamp(self->toolbox, &clip);
        return;
    }
    selection_paste_tiled(&work.selection, &work.game.cities[work.sight.showing.city],
                          work.sight.shown, &clip);
    work_commit(&work, self, _("Paste Tiled"), NULL);
}

static void on_paste(GSimpleAction *action, GVariant *unused, gpointer page)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, paste_read,
                                  g_object_ref(page));
}

static void on_paste_tiled(GSimpleAction *action, GVariant *unused, gpointer page)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, paste_tiled_read,
                                  g_object_ref(page));
}

/* Right, down and up, as on the screen. */
static void on_nudge(GSimpleAction *action, GVariant *direction, gpointer page)
{
    FmCityPage *self = page;
    int right, down, up;
    Work work;
    g_variant_get(direction, "(iii)", &right, &down, &up);
    if (fm_marker_layer_get_piece(self->markers, NULL))
        fm_marker_layer_nudge(self->markers, self->canvas, right, down, up);
    if (!work_begin(&work, self))
        return;
    Voxel offset = projection_step(fm_map_canvas_get_view(self->canvas), right, down);
    offset.z = up;
    selection_move(&work.selection, &work.game, work.sight, offset);
    work_commit(&work, self, _("Move Blocks"), "nudge");
}

/* Moves the right or the near side, as on the screen, by one repeat. */
static void on_stretch(GSimpleAction *action, GVariant *direction, gpointer page)
{
    FmCityPage *self = page;
    int right, down;
    Work work;
    Clip clip;
    if (!work_begin(&work, self))
        return;
    g_variant_get(direction, "(ii)", &right, &down);
    const Voxel side = projection_step(fm_map_canvas_get_view(self->canvas), ABS(right), ABS(down));
    selection_copy(&work.selection, &work.game.cities[work.sight.showing.city], work.sight.shown,
                   &clip);
    selection_stretch(&work.selection, &work.game, work.sight, side,
                      (right + down) * stretch_plan(&clip, side, 0).period);
    work_commit(&work, self, _("Stretch Blocks"), "stretch");
}

static void on_change(GSimpleAction *action, GVariant *name, gpointer page)
{
    static const char *const names[] = {[CLIP_TURN_RIGHT] = "turn-right",
                                        [CLIP_TURN_LEFT] = "turn-left",
                                        [CLIP_FLIP_X] = "flip-x",
                                        [CLIP_FLIP_Y] = "flip-y",
                                        NULL};
    FmCityPage *self = page;
    const ClipChange change = fm_index_of_name(names, name);

    Work work;
    if (fm_toolbox_get_tool(self->toolbox)->uses & USES_STAMP) {
        Clip stamp = *fm_toolbox_get_settings(self->toolbox).stamp;
        clip_change(&stamp, change);
        fm_toolbox_take_stamp(self->toolbox, &stamp);
    } else if (work_begin(&work, self)) {
        selection_change(&work.selection, &work.game, work.sight, change);
        work_commit(&work, self, change < CLIP_FLIP_X ? _("Turn Blocks") : _("Flip Blocks"), NULL);
    }
}

static void on_save_stamp(GSimpleAction *action, GVariant *unused, gpointer page)
{
    FmCityPage *self = page;
    Clip clip;
    if (!copy_selected(self, &clip))
        return;
    clip_trim(&clip);
    if (box_is_empty(clip.box))
        fm_notify(page, _("The selection holds no blocks"));
    else
        fm_stamp_palette_offer(fm_city_sidebar_show_stamps(self->sidebar), &clip);
}

static void on_centre_mirror(GSimpleAction *action, GVariant *unused, gpointer page)
{
    FmCityPage *self = page;
    Work work;
    fm_toolbox_centre_mirror(self->toolbox,
                             work_begin(&work, self) ? work.selection.clip.box : BOX_CITY);
}

static void update_enabled(FmCityPage *self)
{
    static const char *const for_either[] = {"deselect", "copy", "cut", "delete", "nudge"};
    const bool blocks = !selection_is_empty(fm_select_layer_get_selection(self->selecting));
    for (size_t i = 0; i < G_N_ELEMENTS(for_either); i++)
        fm_action_enable(self->actions, for_either[i],
                         blocks || fm_marker_layer_get_piece(self->markers, NULL));
    fm_action_enable(self->actions, "stretch", blocks);
    fm_action_enable(self->actions, "save-stamp", blocks);
    fm_action_enable(self->actions, "change",
                     blocks || fm_toolbox_get_tool(self->toolbox)->uses & USES_STAMP);
}

/* Either blocks are selected, or one piece. */
static void on_blocks_selected(FmCityPage *self)
{
    if (!selection_is_empty(fm_select_layer_get_selection(self->selecting)))
        fm_marker_layer_deselect_piece(self->markers);
    update_enabled(self);
}

static void on_piece_picked(FmCityPage *self)
{
    if (fm_marker_layer_get_piece(self->markers, NULL))
        fm_select_layer_deselect(self->selecting);
}

static void on_reselect(FmCityPage *self, const Selection *selection)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->canvas)))
        fm_select_layer_restore(self->selecting, selection);
}

void selection_actions_add(FmCityPage *self)
{
    static const GActionEntry entries[] = {
        {"select-all", on_select_all},
        {"deselect", on_deselect},
        {"copy", on_copy},
        {"cut", on_cut},
        {"delete", on_delete},
        {"paste", on_paste},
        {"paste-tiled", on_paste_tiled},
        {"nudge", on_nudge, "(iii)"},
        {"stretch", on_stretch, "(ii)"},
        {"change", on_change, "s"},
        {"save-stamp", on_save_stamp},
        {"centre-mirror", on_centre_mirror},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    g_signal_connect_object(self->selecting, "changed", G_CALLBACK(on_blocks_selected), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->markers, "picked", G_CALLBACK(on_piece_picked), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->markers, "changed", G_CALLBACK(update_enabled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toolbox, "notify::tool", G_CALLBACK(update_enabled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(fm_page_get_document(FM_PAGE(self)), "reselect",
                            G_CALLBACK(on_reselect), self, G_CONNECT_SWAPPED);
    update_enabled(self);
}
