#include "formats/parts/parts.h"

#include "formats/messages/messages_text.h"
#include "formats/music/pt3.h"
#include "formats/music/tune_file.h"
#include "formats/parts/folder.h"
#include "formats/parts/layout_ini.h"
#include "formats/parts/levels_ini.h"
#include "formats/parts/raw.h"
#include "formats/pictures/font_files.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/screen_files.h"
#include "formats/pictures/sprite_files.h"
#include "formats/text_file.h"
#include "formats/voxels/city_png.h"
#include "formats/voxels/city_vox.h"
#include "formats/voxels/vox_scene.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

#define ANY_PICTURE picture_file_has_signature, PICTURE_FILE_OTHER_EXTENSIONS

static const PartFormat formats[] = {
    {PART_CITY, "city", "png", N_("PNG picture"), city_export_png, city_import_png, ANY_PICTURE},
    {PART_CITY, "city", "vox", N_("MagicaVoxel model"), city_export_vox, city_import_vox,
     vox_has_signature},
    {PART_CITY, "city", "bin", N_("Raw bytes"), city_bin_export, city_bin_import},
    {PART_SPRITES, "sprites", "png", N_("PNG picture"), sprites_export_png, sprites_import_png,
     ANY_PICTURE},
    {PART_SPRITES, "sprites", "bin", N_("Raw bytes"), sprites_bin_export, sprites_bin_import},
    {PART_SPRITES, "sprites", "asm", N_("Z80 assembly"), sprites_export_asm},
    {PART_BLOCKS, "blocks", "png", N_("PNG picture"), blocks_export_png, blocks_import_png,
     ANY_PICTURE},
    {PART_SCREEN, "screen", "png", N_("PNG picture"), screen_export_png, screen_import_png,
     ANY_PICTURE},
    {PART_SCREEN, "screen", "scr", N_("Spectrum screen"), screen_export_scr, screen_import_scr},
    {PART_TITLE_PICTURE, "title", "png", N_("PNG picture"), title_export_png, title_import_png,
     ANY_PICTURE},
    {PART_TITLE_PICTURE, "title", "scr", N_("Spectrum screen"), title_export_scr, title_import_scr},
    {PART_PANEL_PICTURE, "panel", "png", N_("PNG picture"), panel_export_png, panel_import_png,
     ANY_PICTURE},
    {PART_PANEL_PICTURE, "panel", "scr", N_("Spectrum screen"), panel_export_scr, panel_import_scr},
    {PART_ENDING_PICTURE, "ending", "png", N_("PNG picture"), ending_export_png, ending_import_png,
     ANY_PICTURE},
    {PART_ENDING_PICTURE, "ending", "scr", N_("Spectrum screen"), ending_export_scr,
     ending_import_scr},
    {PART_LAYOUT, "layout", "ini", N_("Layout file"), layout_ini_export, layout_ini_import},
    {PART_MESSAGES, "messages", "txt", N_("Messages file"), messages_export_text,
     messages_import_text},
    {PART_MUSIC, "music", "pt3", N_("Pro Tracker 3 module"), music_export_pt3, music_import_pt3,
     pt3_has_signature},
    {PART_LEVELS, "levels", "ini", N_("Levels file"), levels_ini_export, levels_ini_import},
    {PART_FONT, "font", "ch8", N_("Spectrum font"), font_export_ch8, font_import_ch8},
    {PART_FONT, "font", "png", N_("PNG picture"), font_export_png, font_import_png, ANY_PICTURE},
    {0},
};

const PartFormat *part_formats(void)
{
    return formats;
}

static bool is_of_part(const PartFormat *format, const PartFormat *first)
{
    return format->part == first->part;
}

const PartFormat *part_first_format(const char *part_name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const PartFormat *format = formats; format->part_name; format++) {
        if (g_ascii_strcasecmp(format->part_name, part_name) == 0)
            return format;
        if (!is_of_part(format + 1, format))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", format->part_name);
    }
    text_refuse(error, _("there is no such part; the parts are %s"),
                g_string_append(names, ", " FOLDER_PART_NAME)->str);
    return NULL;
}

static const char *extension_of(const char *file_name)
{
    const char *dot = strrchr(file_name, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

const PartFormat *part_format_find(const char *part_name, const char *file_name, GError **error)
{
    const PartFormat *first = part_first_format(part_name, error);
    if (!first)
        return NULL;
    g_autoptr(GString) endings = g_string_new(NULL);
    for (const PartFormat *format = first; is_of_part(format, first); format++) {
        if (g_ascii_strcasecmp(extension_of(file_name), format->extension) == 0)
            return format;
        g_string_append_printf(endings, "%s.%s", endings->len ? ", " : "", format->extension);
    }
    text_refuse(error, _("the name does not end in a format of the part “%s” (%s)"),
                first->part_name, endings->str);
    return NULL;
}

bool part_format_reads(const PartFormat *format, const char *file_name)
{
    g_autofree char *extension = g_ascii_strdown(extension_of(file_name), -1);
    g_auto(GStrv) others =
        g_strsplit(format->other_extensions ? format->other_extensions : "", " ", -1);
    return format->import && (g_str_equal(extension, format->extension) ||
                              g_strv_contains((const char *const *)others, extension));
}

/* The format whose signature is there, or else the part's one format that has none. */
static const PartFormat *find_by_content(const PartFormat *first, GBytes *bytes)
{
    const PartFormat *found = first;
    for (const PartFormat *format = first; is_of_part(format, first); format++) {
        if (format->has_signature && format->has_signature(bytes))
            return format;
        if (!format->has_signature && format->import)
            found = format;
    }
    return found;
}

gboolean part_import(Game *game, const char *part_name, const char *file_name, GBytes *bytes,
                     GError **error)
{
    const PartFormat *first = part_first_format(part_name, error);
    if (!first)
        return FALSE;
    const PartFormat *by_content = find_by_content(first, bytes);
    const PartFormat *by_name = part_format_find(part_name, file_name, NULL);
    if (!by_name)
        by_name = *extension_of(file_name) ? first : by_content;
    if (by_name == by_content)
        return by_content->import(game, bytes, error);

    g_autoptr(GError) cause = NULL;
    if (by_content->import(game, bytes, &cause))
        return TRUE;
    if (by_content->has_signature) {
        /* Raw bytes may start with a signature by chance. */
        if (cause->code != G_IO_ERROR_CANCELLED && !by_name->has_signature && by_name->import &&
            by_name->import(game, bytes, NULL))
            return TRUE;
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }

    /* The content is nothing known, so the format that was meant explains what is wrong. */
    if (!by_name->import)
        return text_refuse(error, _("a .%s file can be exported but not imported"),
                           by_name->extension);
    return by_name->import(game, bytes, error);
}

void part_swap_cities(Game *game, int a, int b)
{
    const City held = game->cities[a];
    game->cities[a] = game->cities[b];
    game->cities[b] = held;
}
