#include "formats/parts/folder.h"

#include "formats/disk.h"
#include "formats/game_file/output.h"
#include "formats/music/tune_file.h"
#include "formats/parts/parts.h"
#include "formats/text_file.h"
#include "game/look/backdrop.h"
#include "game/message/events.h"
#include "game/tune_choices.h"
#include <glib/gi18n.h>

/* In the order of importing. */
typedef enum {
    FILE_CITY,
    FILE_SPRITE_BYTES = FILE_CITY + CITY_MAX_COUNT,
    FILE_SPRITES,
    FILE_BLOCKS,
    FILE_FONT,
    FILE_FONT_SHEET,
    FILE_SCREEN,
    FILE_TITLE,
    FILE_PANEL,
    FILE_ENDING,
    FILE_LAYOUT,
    FILE_MESSAGES,
    FILE_TUNE,
    FILE_LEVELS = FILE_TUNE + TUNE_MAX_COUNT
} FolderFile;

static bool has_screen(const Game *game)
{
    return game->screen.present;
}

static bool has_title(const Game *game)
{
    return game->look.pictures[LOOK_TITLE].present;
}

static bool has_panel(const Game *game)
{
    return game->look.pictures[LOOK_PANEL].present;
}

static bool has_ending(const Game *game)
{
    return game->look.pictures[LOOK_ENDING].present;
}

/* Only a sheet holds accented letters. */
static bool needs_font_sheet(const Game *game)
{
    return font_has_drawn_accents(&game->look.font);
}

static bool needs_font(const Game *game)
{
    return !font_is_default(&game->look.font) && !needs_font_sheet(game);
}

/* Ink is the same on the screen whatever its mask bit, so a picture has only one kind. Returns
 * whether there was any of the other. */
static bool mask_all_ink(Sprite *sprites)
{
    bool found = false;
    for (Sprite *sprite = sprites; sprite < sprites + OPEN_SPRITE_COUNT; sprite++) {
        for (int y = 0; y < SPRITE_SIDE; y++) {
            for (int half = 0; half < 2; half++) {
                found |= (sprite->rows[y][half].data & ~sprite->rows[y][half].mask) != 0;
                sprite->rows[y][half].mask |= sprite->rows[y][half].data;
            }
        }
    }
    return found;
}

static bool has_unmasked_ink(const Game *game)
{
    Sprite sprites[OPEN_SPRITE_COUNT];
    memcpy(sprites, game->sprites, sizeof sprites);
    return mask_all_ink(sprites);
}

static const struct {
    const char *part_name, *name;
    bool (*is_needed)(const Game *game); /* NULL if it always is */
} contents[FOLDER_FILE_COUNT] = {
    [FILE_CITY] = {"city", "city.png"},
    {"city", "city-2.png"},
    {"city", "city-3.png"},
    {"city", "city-4.png"},
    {"city", "city-5.png"},
    {"city", "city-6.png"},
    {"city", "city-7.png"},
    {"city", "city-8.png"},
    [FILE_SPRITE_BYTES] = {"sprites", "sprites.bin", has_unmasked_ink},
    [FILE_SPRITES] = {"sprites", "sprites.png"},
    [FILE_BLOCKS] = {"blocks", "blocks.png"},
    [FILE_FONT] = {"font", "font.ch8", needs_font},
    [FILE_FONT_SHEET] = {"font", "font.png", needs_font_sheet},
    [FILE_SCREEN] = {"screen", "screen.scr", has_screen},
    [FILE_TITLE] = {"title", "title.scr", has_title},
    [FILE_PANEL] = {"panel", "panel.scr", has_panel},
    [FILE_ENDING] = {"ending", "ending.scr", has_ending},
    /* Also for a picture alone, whose import may put some of the default's art away. */
    [FILE_LAYOUT] = {"layout", "layout.ini", game_has_own_screens},
    [FILE_MESSAGES] = {"messages", "messages.txt"},
    [FILE_TUNE] = {"music", "music.pt3"},
    {"music", "music-2.pt3"},
    {"music", "music-3.pt3"},
    {"music", "music-4.pt3"},
    {"music", "music-5.pt3"},
    {"music", "music-6.pt3"},
    {"music", "music-7.pt3"},
    {"music", "music-8.pt3"},
    {"music", "music-9.pt3"},
    {"music", "music-10.pt3"},
    {"music", "music-11.pt3"},
    {"music", "music-12.pt3"},
    {"music", "music-13.pt3"},
    {"music", "music-14.pt3"},
    {"music", "music-15.pt3"},
    {"music", "music-16.pt3"},
    [FILE_LEVELS] = {"levels", "levels.ini"},
};

void folder_files_clear(FolderFiles *files)
{
    for (int i = 0; i < FOLDER_FILE_COUNT; i++)
        g_clear_pointer(&files->bytes[i], g_bytes_unref);
}

const char *folder_file_name(int index)
{
    return contents[index].name;
}

void folder_empty_game(Game *game, EngineKind engine)
{
    memset(game, 0, sizeof *game);
    game->engine = engine;
    sprites_set_defaults(game->sprites);
    message_bank_clear(&game->messages);
    wording_set_defaults(&game->wording);
}

/* Which city a file holds; 0 for any other part. */
static int city_of(FolderFile file)
{
    return file < FILE_CITY + CITY_MAX_COUNT ? (int)file - FILE_CITY : 0;
}

static bool is_tune(FolderFile file)
{
    return file >= FILE_TUNE && file < FILE_TUNE + TUNE_MAX_COUNT;
}

static int tune_of(FolderFile file)
{
    return (int)file - FILE_TUNE;
}

static bool is_optional(FolderFile file)
{
    return is_tune(file) || contents[file].is_needed || city_of(file);
}

static bool is_needed(FolderFile file, const Game *game)
{
    if (is_tune(file))
        return tune_of(file) < music_count(&game->music);
    return contents[file].is_needed ? contents[file].is_needed(game)
                                    : city_of(file) <= game->last_city;
}

static gboolean blame(FolderFile file, GError **error)
{
    g_prefix_error(error, "%s: ", contents[file].name);
    return FALSE;
}

static gboolean import_file(Game *game, FolderFile file, GBytes *bytes, GError **error)
{
    if (is_tune(file))
        return tune_of(file) <= music_count(&game->music)
                   ? tune_import(game, tune_of(file), bytes, error)
                   : text_refuse(error,
                                 _("the tunes are numbered without gaps, and there is no %s"),
                                 contents[file - 1].name);
    if (city_of(file) > game_city_count(game))
        return text_refuse(error, _("the cities are numbered without gaps, and there is no %s"),
                           contents[file - 1].name);
    game->last_city = MAX(game->last_city, city_of(file));
    part_swap_cities(game, 0, city_of(file));
    const gboolean imported =
        part_import(game, contents[file].part_name, contents[file].name, bytes, error);
    part_swap_cities(game, 0, city_of(file));
    return imported;
}

static GBytes *export_file(const Game *game, FolderFile file, GError **error)
{
    if (is_tune(file))
        return tune_export(game, tune_of(file), error);
    g_autofree Game *copy = g_memdup2(game, sizeof *game);
    part_swap_cities(copy, 0, city_of(file));
    return part_format_find(contents[file].part_name, contents[file].name, NULL)
        ->export(copy, error);
}

static bool holds_whole_game(const FolderFiles *files)
{
    for (FolderFile file = 0; (int)file < FOLDER_FILE_COUNT; file++)
        if (!files->bytes[file] && !is_optional(file))
            return false;
    return true;
}

static void drop_signs_and_events(MessageBank *messages)
{
    MessageBody bodies[OPEN_MESSAGE_COUNT];
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        bodies[number - 1] = number <= MESSAGE_COUNT ? message_bank_body(messages, number)
                                                     : message_default_body(number);
    message_bank_replace_all(messages, bodies, NULL);
}

/* All that an export may leave out, whether as a file or within one. */
static void drop_optional_parts(Game *game)
{
    sprites_set_defaults(game->sprites);
    drop_signs_and_events(&game->messages);
    memset(&game->screen, 0, sizeof game->screen);
    game->ground = (GroundPicture){0};
    memset(&game->look, 0, sizeof game->look);
    memset(game->cities + 1, 0, game->last_city * sizeof(City));
    game->last_city = 0;
    game_remove_tunes(game);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        game->levels.rescues[rescue].city = 0;
}

gboolean folder_import_files(Game *game, const FolderFiles *files, GError **error)
{
    g_autofree Game *changed = g_memdup2(game, sizeof *game);
    if (holds_whole_game(files))
        drop_optional_parts(changed);
    if (files->bytes[FILE_SPRITES])
        mask_all_ink(changed->sprites);
    bool has_any = false;
    for (FolderFile file = 0; (int)file < FOLDER_FILE_COUNT; file++) {
        if (files->bytes[file] && !import_file(changed, file, files->bytes[file], error))
            return blame(file, error);
        has_any |= files->bytes[file] != NULL;
    }
    if (!has_any)
        return text_refuse(error, _("the folder holds no part of a game, such as %s or %s"),
                           contents[FILE_CITY].name, contents[FILE_LEVELS].name);
    *game = *changed;
    return TRUE;
}

static gboolean read_files(GFile *folder, FolderFiles *files, GCancellable *cancellable,
                           GError **error)
{
    for (FolderFile file = 0; (int)file < FOLDER_FILE_COUNT; file++) {
        g_autoptr(GFile) location = g_file_get_child(folder, contents[file].name);
        g_autoptr(GError) cause = NULL;
        files->bytes[file] = disk_read(location, NULL, cancellable, &cause);
        if (cause && !g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
            g_propagate_error(error, g_steal_pointer(&cause));
            return blame(file, error);
        }
    }
    return TRUE;
}

static bool has_file_of_part(const FolderFiles *files, const char *part_name)
{
    for (int i = 0; i < FOLDER_FILE_COUNT; i++)
        if (files->bytes[i] && g_str_equal(contents[i].part_name, part_name))
            return true;
    return false;
}

/* A CITY.PNG or a city.vox with no city.png beside it was surely meant to be read. */
static gboolean check_none_is_missed(GFile *folder, const FolderFiles *files, GError **error)
{
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, G_FILE_ATTRIBUTE_STANDARD_NAME, 0, NULL, error);
    GFileInfo *child = NULL;
    while (children && g_file_enumerator_iterate(children, &child, NULL, NULL, error)) {
        if (!child)
            return TRUE;
        const char *name = g_file_info_get_name(child);
        g_autofree char *stem = g_strndup(name, strcspn(name, "."));
        g_autofree char *lower = g_ascii_strdown(stem, -1);
        for (const PartFormat *format = part_formats(); format->part_name; format++)
            if (g_str_equal(lower, format->part_name) &&
                strrchr(name, '.') == name + strlen(stem) && part_format_reads(format, name) &&
                !has_file_of_part(files, lower))
                return text_refuse(error,
                                   _("“%s” is not the name that this part has in a game’s folder; "
                                     "import it as the part “%s”, or remove it"),
                                   name, lower);
    }
    return FALSE;
}

gboolean folder_import(Game *game, GFile *folder, GCancellable *cancellable, GError **error)
{
    g_auto(FolderFiles) files = {0};
    return disk_check_folder(folder, FALSE, error) &&
           read_files(folder, &files, cancellable, error) &&
           check_none_is_missed(folder, &files, error) && folder_import_files(game, &files, error);
}

bool folder_holds_game(GFile *folder)
{
    g_autoptr(GFile) levels = g_file_get_child(folder, contents[FILE_LEVELS].name);
    return g_file_query_exists(levels, NULL);
}

/* Leaving such a file alone keeps its comments, or its bytes as another program packed them. */
static bool says_the_same(const Game *exported, FolderFile file, GBytes *old, GBytes *new)
{
    if (!old || !new || g_bytes_equal(old, new))
        return !old == !new;
    g_autofree Game *game = g_new(Game, 1);
    folder_empty_game(game, exported->engine);
    game->last_city = CITY_MAX_COUNT - 1;
    game->music = exported->music;
    g_autoptr(GBytes) again =
        import_file(game, file, old, NULL) ? export_file(game, file, NULL) : NULL;
    return again && g_bytes_equal(again, new);
}

static gboolean check_may_replace(GFile *folder, FolderFile file, GError **error)
{
    g_autoptr(GFile) location = g_file_get_child(folder, contents[file].name);
    if (!output_check_no_game(location, error))
        return FALSE;
    if (folder_holds_game(folder))
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                _("that file would be lost, and with no %s this is not a game’s folder"),
                contents[FILE_LEVELS].name);
    return FALSE;
}

/* With NULL `bytes`, deletes it. */
static gboolean write_file(GFile *folder, FolderFile file, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) location = g_file_get_child(folder, contents[file].name);
    return bytes ? disk_write(location, bytes, BACKUP_NONE, NULL, NULL, error)
                 : g_file_delete(location, NULL, error);
}

gboolean folder_export(const Game *game, GFile *folder, GError **error)
{
    g_auto(FolderFiles) old = {0}, new = {0};
    if (!disk_check_folder(folder, TRUE, error) || !read_files(folder, &old, NULL, error))
        return FALSE;
    bool differs[FOLDER_FILE_COUNT];
    for (FolderFile file = 0; (int)file < FOLDER_FILE_COUNT; file++) {
        if (is_needed(file, game)) {
            new.bytes[file] = export_file(game, file, error);
            if (!new.bytes[file])
                return blame(file, error);
        }
        differs[file] = !says_the_same(game, file, old.bytes[file], new.bytes[file]);
        if (differs[file] && old.bytes[file] && !check_may_replace(folder, file, error))
            return blame(file, error);
    }
    for (FolderFile file = 0; (int)file < FOLDER_FILE_COUNT; file++)
        if (differs[file] && !write_file(folder, file, new.bytes[file], error))
            return blame(file, error);
    return TRUE;
}
