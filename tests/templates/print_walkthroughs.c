/* For page_test.js: {TEMPLATE: [{keys, turns, timeLeft} for each level]}. */
#include "formats/parts/templates.h"
#include "playtest/keys.h"
#include "templates/walkthrough.h"
#include <json-glib/json-glib.h>

static JsonObject *describe_level(const WalkthroughLevel *level, bool goes_by_turns)
{
    g_autoptr(GBytes) file = keys_file_write((const KeySet *)level->keys->data, level->keys->len);
    g_autofree char *keys = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "keys", keys);
    json_object_set_boolean_member(object, "turns", goes_by_turns);
    json_object_set_int_member(object, "timeLeft", level->time_left);
    return object;
}

static JsonArray *describe_game(const Game *game, const GArray *levels)
{
    JsonArray *array = json_array_new();
    for (guint i = 0; i < levels->len; i++)
        json_array_add_object_element(
            array, describe_level(&g_array_index(levels, WalkthroughLevel, i),
                                  levels_number_in(&game->levels, i, LEVEL_PACE) == PACE_TURNS));
    return array;
}

int main(void)
{
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(JsonObject) all = json_object_new();
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        template_load(which, game);
        json_object_set_array_member(all, template_name(which),
                                     describe_game(game, walkthrough_of(which)));
    }
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), all);
    g_autofree char *text = json_to_string(root, FALSE);
    g_print("%s\n", text);
    return 0;
}
