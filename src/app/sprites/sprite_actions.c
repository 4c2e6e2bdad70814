#include "app/sprites/sprite_actions.h"

#include "app/simple_action.h"
#include "app/sprites/sprite_clipboard.h"
#include <glib/gi18n.h>

/* In the order of their enums. */
static const char *const tools[] = {"pencil", "eraser", "line",   "rectangle", "ellipse",
                                    "fill",   "select", "picker", NULL};
static const char *const paints[] = {"paper", "unmasked", "clear", "ink", NULL};
static const char *const dithers[] = {"none",           "eighth", "quarter", "half",
                                      "three-quarters", "rows",   "columns", NULL};
static const char *const transforms[] = {"flip-across", "flip-down",  "turn-right",  "turn-left",
                                         "invert",      "shift-left", "shift-right", "shift-up",
                                         "shift-down",  NULL};

static const struct {
    const char *action;
    bool of_easel; /* or else of the editor */
    size_t offset;
} switches[] = {
    {"filled", true, offsetof(Easel, filled)},
    {"mirror-across", true, offsetof(Easel, mirror_across)},
    {"mirror-down", true, offsetof(Easel, mirror_down)},
    {"onion-skin", false, offsetof(FmSpriteEditor, onion_skin)},
    {"grid", false, offsetof(FmSpriteEditor, grid)},
};

static bool *switch_of(FmSpriteEditor *editor, size_t index)
{
    return switches[index].of_easel ? G_STRUCT_MEMBER_P(editor->easel, switches[index].offset)
                                    : G_STRUCT_MEMBER_P(editor, switches[index].offset);
}

static FmSpriteEditor *idle(FmSpriteEditor *editor)
{
    fm_sprite_editor_finish(editor);
    return editor;
}

FmSpriteEditor *fm_sprites_idle_editor(FmSpritesPage *page)
{
    return idle(fm_sprites_page_get_editor(page));
}

static void on_tool(GSimpleAction *action, GVariant *name, gpointer data)
{
    FmSpriteEditor *editor = idle(data);
    editor->easel->tool = fm_index_of_name(tools, name);
    fm_sprite_editor_changed(editor);
}

/* Choosing a paint means wanting to paint with it. */
static void set_paint(FmSpriteEditor *editor, Pixel paint, Dither dither)
{
    Easel *easel = editor->easel;
    easel->paint = !easel->is_block ? paint : pixel_is_ink(paint) ? PIXEL_INK : PIXEL_PAPER;
    easel->dither = dither;
    if (easel->tool == EASEL_ERASER || easel->tool == EASEL_PICKER)
        easel->tool = EASEL_PENCIL;
    fm_sprite_editor_changed(editor);
}

static void on_paint(GSimpleAction *action, GVariant *name, gpointer data)
{
    set_paint(idle(data), fm_index_of_name(paints, name), DITHER_NONE);
}

static void on_dither(GSimpleAction *action, GVariant *name, gpointer data)
{
    set_paint(idle(data), PIXEL_INK, fm_index_of_name(dithers, name));
}

static void on_swap_paint(GSimpleAction *action, GVariant *none, gpointer data)
{
    FmSpriteEditor *editor = idle(data);
    set_paint(editor, pixel_is_ink(editor->easel->paint) ? PIXEL_PAPER : PIXEL_INK,
              editor->easel->dither);
}

static void on_switch(GSimpleAction *action, GVariant *none, gpointer data)
{
    FmSpriteEditor *editor = data;
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        if (fm_action_is(action, switches[i].action))
            *switch_of(editor, i) ^= true;
    fm_sprite_editor_changed(editor);
}

static void select_region(gpointer data, Region region)
{
    FmSpriteEditor *editor = idle(data);
    easel_select(editor->easel, region);
    fm_document_interrupt(editor->document);
    fm_sprite_editor_changed(editor);
}

static void on_select_all(GSimpleAction *action, GVariant *none, gpointer data)
{
    idle(data)->easel->tool = EASEL_SELECT;
    select_region(data, REGION_WHOLE);
}

static void on_deselect(GSimpleAction *action, GVariant *none, gpointer data)
{
    select_region(data, (Region){0});
}

static void on_escape(GSimpleAction *action, GVariant *none, gpointer data)
{
    FmSpriteEditor *editor = data;
    if (editor->easel->drag.active || editor->dragging_frames)
        fm_sprite_editor_cancel(editor);
    else if (editor->easel->work.selection.width)
        select_region(data, (Region){0});
    else if (!editor->easel->is_letter)
        fm_sprite_editor_set_frame(editor, editor->frame);
}

static void on_delete(GSimpleAction *action, GVariant *none, gpointer data)
{
    FmSpriteEditor *editor = idle(data);
    easel_delete(editor->easel);
    fm_sprite_editor_apply(editor, _("Clear"), NULL);
}

static void on_copy(GSimpleAction *action, GVariant *none, gpointer data)
{
    fm_sprites_copy(data);
}

static void on_cut(GSimpleAction *action, GVariant *none, gpointer data)
{
    fm_sprites_copy(data);
    on_delete(action, none, data);
}

static void on_paste(GSimpleAction *action, GVariant *none, gpointer data)
{
    fm_sprites_paste(data);
}

static void on_transform(GSimpleAction *action, GVariant *name, gpointer data)
{
    FmSpriteEditor *editor = idle(data);
    const Transform transform = fm_index_of_name(transforms, name);
    easel_transform(editor->easel, transform);
    fm_sprite_editor_apply(editor,
                           transform <= TRANSFORM_FLIP_DOWN   ? _("Flip")
                           : transform <= TRANSFORM_TURN_LEFT ? _("Turn")
                           : transform == TRANSFORM_INVERT    ? _("Invert")
                                                              : _("Shift"),
                           NULL);
}

void fm_paint_shift(GtkWidget *focus, GridPoint step)
{
    const char *across = step.x < 0 ? "shift-left" : "shift-right";
    const char *down = step.y < 0 ? "shift-up" : "shift-down";
    gtk_widget_activate_action(focus, "sprites.transform", "s", step.x ? across : down);
}

static void follow_editor(GActionMap *actions, FmSpriteEditor *editor)
{
    const Easel *easel = editor->easel;
    fm_action_set_state(actions, "tool", g_variant_new_string(tools[easel->tool]));
    fm_action_set_state(actions, "paint",
                        g_variant_new_string(easel->dither ? "" : paints[easel->paint]));
    fm_action_set_state(actions, "dither", g_variant_new_string(dithers[easel->dither]));
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        fm_action_set_state(actions, switches[i].action,
                            g_variant_new_boolean(*switch_of(editor, i)));
}

GActionMap *fm_paint_actions_install(FmSpriteEditor *editor)
{
    static const GActionEntry entries[] = {
        {"tool", on_tool, "s", "''"},
        {"paint", on_paint, "s", "''"},
        {"swap-paint", on_swap_paint},
        {"dither", on_dither, "s", "''"},
        {"select-all", on_select_all},
        {"deselect", on_deselect},
        {"escape", on_escape},
        {"delete", on_delete},
        {"cut", on_cut},
        {"copy", on_copy},
        {"paste", on_paste},
        {"transform", on_transform, "s"},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GActionMap *actions = G_ACTION_MAP(group);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), editor);
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        g_action_map_add_action_entries(
            actions, &(GActionEntry){switches[i].action, on_switch, NULL, "false"}, 1, editor);
    gtk_widget_insert_action_group(editor->page, "sprites", G_ACTION_GROUP(group));
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), group, G_CONNECT_SWAPPED);
    return actions;
}
