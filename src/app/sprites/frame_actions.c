/* The actions that choose frames, and that make, import and export whole ones. */
#include "app/sprites/sprite_actions.h"

#include "app/notify.h"
#include "app/simple_action.h"
#include "app/sprites/sprite_exchange.h"
#include "formats/pictures/casts.h"
#include "game/sprite_edit/figure_edit.h"
#include <glib/gi18n.h>

/* In the order of their enums. */
static const char *const masks[] = {"tight", "outline", NULL};
static const char *const scopes[] = {"frame", "pose", "facing", "figure", "all", NULL};

static void on_frame(GSimpleAction *action, GVariant *frame, gpointer page)
{
    fm_sprite_editor_set_frame(fm_sprites_page_get_editor(page), g_variant_get_int32(frame));
}

static void on_step(GSimpleAction *action, GVariant *pair, gpointer page)
{
    FmSpriteEditor *editor = fm_sprites_page_get_editor(page);
    GridPoint step;
    g_variant_get(pair, "(ii)", &step.x, &step.y);
    const int frame = fm_sprite_editor_step(editor, editor->frame, step);
    if (fm_action_is(action, "extend"))
        fm_sprite_editor_extend(editor, frame);
    else
        fm_sprite_editor_set_frame(editor, frame);
}

static void on_select_frames(GSimpleAction *action, GVariant *scope, gpointer page)
{
    FmSpriteEditor *editor = fm_sprites_page_get_editor(page);
    const FrameSet frames = frame_set_widened(&editor->frames, fm_index_of_name(scopes, scope));
    fm_sprite_editor_select(editor, &frames, editor->frame);
}

static void on_frame_menu(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_frame_list_show_menu(fm_sprites_page_get_frame_list(page));
}

static void on_mask(GSimpleAction *action, GVariant *style, gpointer page)
{
    const FmSpriteEditor *editor = fm_sprites_idle_editor(page);
    const FrameSet frames = frame_set_widened(
        &editor->frames, fm_action_is(action, "mask-figure") ? SCOPE_FIGURE : SCOPE_FRAME);
    Game game = *fm_document_get_committed(editor->document);
    frames_auto_mask(&game, &frames, fm_index_of_name(masks, style));
    fm_document_commit(editor->document, &game, _("Auto-Mask"), NULL);
}

static void on_mirror(GSimpleAction *action, GVariant *scope, gpointer page)
{
    const FmSpriteEditor *editor = fm_sprites_idle_editor(page);
    const FrameSet frames = frame_set_widened(&editor->frames, fm_index_of_name(scopes, scope));
    Game game = *fm_document_get_committed(editor->document);
    if (fm_action_is(action, "fill-facings"))
        frames_fill_facings(&game, &frames, editor->frame);
    else
        frames_mirror_to_twins(&game, &frames, editor->frame);
    fm_document_commit(editor->document, &game, _("Mirror"), NULL);
}

static void on_to_other_person(GSimpleAction *action, GVariant *none, gpointer page)
{
    const FmSpriteEditor *editor = fm_sprites_idle_editor(page);
    Game game = *fm_document_get_committed(editor->document);
    figure_copy_to_other_person(&game, editor->frame);
    if (fm_document_commit(editor->document, &game, _("Copy Figure"), NULL))
        fm_notify(page, strip_of_frame(editor->frame)->figure == FRAME_BOY
                            ? _("The girl now has the boy’s frames")
                            : _("The boy now has the girl’s frames"));
}

static void on_cast(GSimpleAction *action, GVariant *number, gpointer page)
{
    const FmSpriteEditor *editor = fm_sprites_idle_editor(page);
    const Cast cast = CLAMP(g_variant_get_int32(number), 0, CAST_COUNT - 1);
    Game game = *fm_document_get_committed(editor->document);
    cast_apply(cast, &game);
    fm_sprites_page_show_casts(page, false);
    fm_document_commit(editor->document, &game, _("Change Cast"), NULL);
}

static void on_show_casts(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_page_show_casts(page, true);
}

static void on_extras(GSimpleAction *action, GVariant *shown, gpointer page)
{
    fm_sprite_editor_show_extras(fm_sprites_page_get_editor(page), g_variant_get_boolean(shown));
}

static void on_import(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_ask_to_import(page, fm_action_is(action, "import-linked"));
}

static void on_export(GSimpleAction *action, GVariant *none, gpointer page)
{
    fm_sprites_ask_to_export(page, fm_action_is(action, "export-linked"));
}

static void follow_editor(GActionMap *actions, const FmSpriteEditor *editor)
{
    const bool is_block = frame_is_block(editor->frame),
               has_twin = frame_mirror(editor->frame) >= 0;
    fm_action_enable(actions, "mask", !is_block);
    fm_action_enable(actions, "mask-figure", !is_block);
    fm_action_enable(actions, "mirror", has_twin);
    fm_action_enable(actions, "fill-facings", has_twin && !is_block);
    fm_action_enable(actions, "to-other-person", frame_of_other_person(editor->frame) >= 0);
    fm_action_enable(actions, "extras",
                     game_sprite_count(fm_document_get_game(editor->document)) > SPRITE_COUNT);
    fm_action_set_state(actions, "extras", g_variant_new_boolean(editor->shows_extras));
}

void fm_frame_actions_add(FmSpritesPage *page, GActionMap *actions)
{
    static const GActionEntry entries[] = {
        {"frame", on_frame, "i"},
        {"step", on_step, "(ii)"},
        {"extend", on_step, "(ii)"},
        {"select-frames", on_select_frames, "s"},
        {"frame-menu", on_frame_menu},
        {"mask", on_mask, "s"},
        {"mask-figure", on_mask, "s"},
        {"mirror", on_mirror, "s"},
        {"fill-facings", on_mirror, "s"},
        {"to-other-person", on_to_other_person},
        {"cast", on_cast, "i"},
        {"show-casts", on_show_casts},
        {"extras", NULL, NULL, "false", on_extras},
        {"import", on_import},
        {"import-linked", on_import},
        {"export", on_export},
        {"export-linked", on_export},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
    g_signal_connect_object(fm_sprites_page_get_editor(page), "changed", G_CALLBACK(follow_editor),
                            actions, G_CONNECT_SWAPPED);
}
