#include "cli/commands.h"

#include "formats/game_file_machine.h"
#include "formats/music/tune_file.h"
#include "game/abilities.h"
#include "game/message/roster.h"
#include <glib/gi18n.h>

static const struct {
    GameParts part;
    const char *name;
} lockable[] = {{PART_BLOCKS, "blocks"},
                {PART_MESSAGES, "messages"},
                {PART_LEVELS, "levels"},
                {PART_WORDING, "title"}};

static int count_blocks(const Game *game)
{
    int count = 0;
    for (int city = 0; city < game_city_count(game); city++)
        count += city_count_blocks(&game->cities[city]);
    return count;
}

static void print_json(const GameFile *file, const char *title)
{
    const Game *game = game_file_game(file);
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "description", game_file_description(file));
    json_object_set_string_member(object, "engine", game_abilities(game)->name);
    json_object_set_string_member(object, "machine",
                                  game_file_machine(file, game) == SPECTRUM_128K ? "128k" : "48k");
    json_object_set_string_member(object, "title", title);
    json_object_set_int_member(object, "blocks", count_blocks(game));
    json_object_set_int_member(object, "cities", game_city_count(game));
    json_object_set_int_member(object, "rescues", game->levels.rescue_count);
    json_object_set_int_member(object, "tunes", music_count(&game->music));
    json_object_set_boolean_member(object, "screen", game->screen.present);
    json_object_set_int_member(object, "tick_address", game_file_tick_address(file));
    Room budget;
    if (game_file_room(file, game, &budget)) {
        json_object_set_int_member(object, "room", budget.size - budget.used);
        json_object_set_int_member(object, "room_used", budget.used);
    }
    json_object_set_int_member(object, "messages_room", (gint64)game_message_room(game));
    int room;
    if (game_file_levels_room(file, game, &room))
        json_object_set_int_member(object, "levels_room", room);
    JsonObject *locks = json_object_new();
    for (size_t i = 0; i < G_N_ELEMENTS(lockable); i++) {
        const char *reason = game_file_lock_reason(file, lockable[i].part);
        if (reason)
            json_object_set_string_member(locks, lockable[i].name, reason);
    }
    json_object_set_object_member(object, "locked", locks);

    cli_print_json(object);
}

static void print_text(const GameFile *file, const char *title)
{
    const Game *game = game_file_game(file);
    puts(game_file_description(file));
    printf(_("Title: %s\n"), title);
    printf(_("Blocks: %d\n"), count_blocks(game));
    if (game->last_city)
        printf(_("Cities: %d\n"), game_city_count(game));
    printf(_("Rescues: %d\n"), game->levels.rescue_count);
    for (int tune = 0; tune < music_count(&game->music); tune++) {
        g_autofree char *name = tune_name(&game->music, tune);
        printf(_("Tune %d: %s\n"), tune + 1, name);
    }
    puts(game->screen.present ? _("Loading screen: yes") : _("Loading screen: none"));
    printf(_("Machine: %s\n"), game_file_machine(file, game) == SPECTRUM_128K ? "128K" : "48K");
    Room budget;
    if (game_file_room(file, game, &budget))
        printf(_("Bytes free: %d of %d\n"), budget.size - budget.used, budget.size);
    printf(_("Bytes free for messages: %d\n"), (int)game_message_room(game));
    int room;
    if (game_file_levels_room(file, game, &room))
        printf(_("Bytes free for levels: %d\n"), room);
    for (size_t i = 0; i < G_N_ELEMENTS(lockable); i++) {
        const char *reason = game_file_lock_reason(file, lockable[i].part);
        if (reason)
            printf(_("Locked (%s): %s\n"), lockable[i].name, reason);
    }
}

Status command_info(char **arguments)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Answer in JSON"), NULL},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, options, 1);
    g_autoptr(GameFile) file = operands ? cli_open(operands[0]) : NULL;
    if (!file)
        return STATUS_FAILED;
    g_autofree char *title = charset_decode(game_file_game(file)->wording.text[WORDING_TITLE]);
    (as_json ? print_json : print_text)(file, title);
    return STATUS_DONE;
}
