#include "app/sprites/sprite_actions.h"

#include "app/notify.h"
#include "app/sprites/frame_list.h"
#include "app/sprites/sprite_exchange.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

/* In the order of their enums. */
static const char *const tools[] = {"pencil", "eraser", "line",   "rectangle", "ellipse",
                                    "fill",   "select", "picker", NULL};
static const char *const paints[] = {"paper", "unmasked", "clear", "ink", NULL};
static const char *const masks[] = {"tight", "outline", NULL};
static const char *const transforms[] = {"flip-across", "flip-down",  "turn-right",  "turn-left",
                                         "invert",      "shift-left", "shift-right", "shift-up",
                                         "shift-down",  NULL};

static const struct {
    const char *action;
    size_t offset;
} switches[] = {
    {"filled", offsetof(FmSpriteEditor, easel.filled)},
    {"mirror-across", offsetof(FmSpriteEditor, easel.mirror_across)},
    {"mirror-down", offsetof(FmSpriteEditor, easel.mirror_down)},
    {"onion-skin", offsetof(FmSpriteEditor, onion_skin)},
    {"grid", offsetof(FmSpriteEditor, grid)},
};

static int index_of(const char *const *names, GVariant *name)
{
    int index = 0;
    while (names[index + 1] && !g_str_equal(names[index], g_variant_get_string(name, NULL)))
        index++;
    return index;
}

/* The page's editor, with any drag finished. */
static FmSpriteEditor *idle_editor(gpointer page)
{
    FmSpriteEditor *editor = fm_sprites_page_get_editor(page);
    fm_sprite_editor_finish(editor);
    return editor;
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer page)
{
    FmSpriteEditor *editor = idle_editor(page);
    editor->easel.tool = index_of(tools, name);
    fm_sprite_editor_changed(editor);
}

/* Choosing a paint means wanting to paint with it. */
static void set_paint(FmSpriteEditor *editor, Pixel paint)
{
    Easel *easel = &editor->easel;
    easel->paint = !easel->is_block ? paint : pixel_is_ink(paint) ? PIXEL_INK : PIXEL_PAPER;
    if (easel->tool == EASEL_ERASER || easel->tool == EASEL_PICKER)
        easel->tool = EASEL_PENCIL;
    fm_sprite_editor_changed(editor);
}

static void on_paint(GSimpleAction *action, GVariant *name, gpointer page)
{
    set_paint(idle_editor(page), index_of(paints, name));
}

static void on_swap_paint(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmSpriteEditor *editor = idle_editor(page);
    set_paint(editor, pixel_is_ink(editor->easel.paint) ? PIXEL_PAPER : PIXEL_INK);
}

static void on_switch(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmSpriteEditor *editor = fm_sprites_page_get_editor(page);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        if (g_str_equal(switches[i].action, g_action_get_name(G_ACTION(action))))
            G_STRUCT_MEMBER(bool, editor, switches[i].offset) ^= true;
    fm_sprite_editor_changed(editor);
}

static void on_frame(GSimpleAction *action, GVariant *frame, gpointer page)
{
    fm_sprite_editor_set_frame(idle_editor(page), g_variant_get_int32(frame));
}

static void on_step(GSimpleAction *action, GVariant *pair, gpointer page)
{
    FmSpriteEditor *editor = idle_editor(page);
    GridPoint step;
    g_variant_get(pair, "(ii)", &step.x, &step.y);
    fm_sprite_editor_set_frame(editor, fm_frame_list_step(editor->frame, step));
}

static void select_region(gpointer page, Region region)
{
    FmSpriteEditor *editor = idle_editor(page);
    easel_select(&editor->easel, region);
    fm_document_interrupt(editor->document);
    fm_sprite_editor_changed(editor);
}

static void on_select_all(GSimpleAction *action, GVariant *none, gpointer page)
{
    idle_editor(page)->easel.tool = EASEL_SELECT;
    select_region(page, REGION_WHOLE);
}

static void on_deselect(GSimpleAction *action, GVariant *none, gpointer page)
{
    select_region(page, (Region){0});
}

static void on_escape(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmSpriteEditor *editor = fm_sprites_page_get_editor(page);
    if (editor->easel.drag.active)
        fm_sprite_editor_cancel(editor);
    else
        select_region(page, (Region){0});
}

static void on_delete(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmSpriteEditor *editor = idle_editor(page);
    easel_delete(&editor->easel);
    fm_sprite_editor_apply(editor, _("Clear"), NULL);
}

static void on_copy(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_copy(page);
}

static void on_cut(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_copy(page);
    on_delete(action, none, page);
}

static void on_paste(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_paste(page);
}

static void on_transform(GSimpleAction *action, GVariant *name, gpointer page)
{
    FmSpriteEditor *editor = idle_editor(page);
    const Transform transform = index_of(transforms, name);
    easel_transform(&editor->easel, transform);
    fm_sprite_editor_apply(editor,
                           transform <= TRANSFORM_FLIP_DOWN   ? _("Flip")
                           : transform <= TRANSFORM_TURN_LEFT ? _("Turn")
                           : transform == TRANSFORM_INVERT    ? _("Invert")
                                                              : _("Shift"),
                           NULL);
}

static void on_mask(GSimpleAction *action, GVariant *style, gpointer page)
{
    const FmSpriteEditor *editor = idle_editor(page);
    Game game = *fm_document_get_committed(editor->document);
    if (g_str_equal(g_action_get_name(G_ACTION(action)), "mask-figure"))
        figure_auto_mask(game.sprites, editor->frame, index_of(masks, style));
    else
        sprite_auto_mask(&game.sprites[editor->frame], index_of(masks, style));
    fm_document_commit(editor->document, &game, _("Auto-Mask"), NULL);
}

static void on_from_mirror(GSimpleAction *action, GVariant *none, gpointer page)
{
    const FmSpriteEditor *editor = idle_editor(page);
    Game game = *fm_document_get_committed(editor->document);
    if (editor->easel.is_block) {
        const int block = editor->frame - FIRST_BLOCK_FRAME;
        game.blocks[block] = game.blocks[!block];
        sprite_transform(&game.blocks[block], TRANSFORM_FLIP_ACROSS);
    } else {
        frame_make_from_mirror(game.sprites, editor->frame);
    }
    fm_document_commit(editor->document, &game, _("Make from Mirror"), NULL);
}

static void on_to_other_person(GSimpleAction *action, GVariant *none, gpointer page)
{
    const FmSpriteEditor *editor = idle_editor(page);
    Game game = *fm_document_get_committed(editor->document);
    figure_copy_to_other_person(game.sprites, editor->frame);
    if (fm_document_commit(editor->document, &game, _("Copy Figure"), NULL))
        fm_notify(page, strip_of_frame(editor->frame)->figure == FRAME_BOY
                            ? _("The girl now has the boy’s frames")
                            : _("The boy now has the girl’s frames"));
}

static void on_import_frame(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_ask_to_import_frame(page);
}

static void on_export_frame(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_ask_to_export_frame(page);
}

static GSimpleAction *find(GActionMap *actions, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name));
}

static void follow_editor(GActionMap *actions, const FmSpriteEditor *editor)
{
    const Easel *easel = &editor->easel;
    g_simple_action_set_state(find(actions, "tool"), g_variant_new_string(tools[easel->tool]));
    g_simple_action_set_state(find(actions, "paint"), g_variant_new_string(paints[easel->paint]));
    g_simple_action_set_state(find(actions, "frame"), g_variant_new_int32(editor->frame));
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_simple_action_set_state(
            find(actions, switches[i].action),
            g_variant_new_boolean(G_STRUCT_MEMBER(bool, editor, switches[i].offset)));
    g_simple_action_set_enabled(find(actions, "mask"), !easel->is_block);
    g_simple_action_set_enabled(find(actions, "mask-figure"), !easel->is_block);
    g_simple_action_set_enabled(find(actions, "from-mirror"),
                                easel->is_block || frame_mirror(editor->frame) >= 0);
    g_simple_action_set_enabled(find(actions, "to-other-person"),
                                !easel->is_block && frame_of_other_person(editor->frame) >= 0);
}

void fm_sprite_actions_install(FmSpritesPage *page)
{
    static const GActionEntry entries[] = {
        {"tool", on_tool, "s", "''"},
        {"paint", on_paint, "s", "''"},
        {"swap-paint", on_swap_paint},
        {"frame", on_frame, "i", "-1"},
        {"step", on_step, "(ii)"},
        {"select-all", on_select_all},
        {"deselect", on_deselect},
        {"escape", on_escape},
        {"delete", on_delete},
        {"cut", on_cut},
        {"copy", on_copy},
        {"paste", on_paste},
        {"transform", on_transform, "s"},
        {"mask", on_mask, "s"},
        {"mask-figure", on_mask, "s"},
        {"from-mirror", on_from_mirror},
        {"to-other-person", on_to_other_person},
        {"import-frame", on_import_frame},
        {"export-frame", on_export_frame},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GActionMap *actions = G_ACTION_MAP(group);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_action_map_add_action_entries(
            actions, &(GActionEntry){switches[i].action, on_switch, NULL, "false"}, 1, page);
    gtk_widget_insert_action_group(GTK_WIDGET(page), "sprites", G_ACTION_GROUP(group));
    g_signal_connect_object(fm_sprites_page_get_editor(page), "changed", G_CALLBACK(follow_editor),
                            group, G_CONNECT_SWAPPED);
}
