#include "game/sprite_edit/frames.h"

#include "game/abilities.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

enum { WALK_POSES = 2 };

static const Strip strips[STRIP_COUNT] = {
    {FRAME_AMMO_BOX, 0, N_("Ammo box"), NULL, "ammo_box"},
    {FRAME_GIRL, 0, N_("Girl"), N_("standing"), "girl_standing"},
    {FRAME_GIRL, 1, N_("Girl"), N_("walking"), "girl_walking"},
    {FRAME_GIRL, 2, N_("Girl"), N_("arms out"), "girl_arms_out"},
    {FRAME_GIRL, 3, N_("Girl"), N_("lying"), "girl_lying"},
    {FRAME_GIRL, 4, N_("Girl"), N_("falling"), "girl_falling"},
    {FRAME_BOY, 0, N_("Boy"), N_("standing"), "boy_standing"},
    {FRAME_BOY, 1, N_("Boy"), N_("walking"), "boy_walking"},
    {FRAME_BOY, 2, N_("Boy"), N_("arms out"), "boy_arms_out"},
    {FRAME_BOY, 3, N_("Boy"), N_("lying"), "boy_lying"},
    {FRAME_BOY, 4, N_("Boy"), N_("falling"), "boy_falling"},
    {FRAME_PLANE, 0, N_("Plane"), N_("never shown"), "plane"},
    {FRAME_BLAST, 0, N_("Blast"), NULL, "blast"},
    {FRAME_ANT, 0, N_("Ant"), N_("first step"), "ant_first_step"},
    {FRAME_ANT, 1, N_("Ant"), N_("second step"), "ant_second_step"},
    {FRAME_CLIMBER, 0, N_("Climber"), N_("first step"), "climber_first_step"},
    {FRAME_CLIMBER, 1, N_("Climber"), N_("second step"), "climber_second_step"},
    {FRAME_GUARD, 0, N_("Guard"), N_("first step"), "guard_first_step"},
    {FRAME_GUARD, 1, N_("Guard"), N_("second step"), "guard_second_step"},
    {FRAME_ZOMBIE, 0, N_("Zombie"), N_("first step"), "zombie_first_step"},
    {FRAME_ZOMBIE, 1, N_("Zombie"), N_("second step"), "zombie_second_step"},
    {FRAME_TREASURE, 0, N_("Pick-ups")},
    {FRAME_KEY, 0, N_("Keys")},
    {FRAME_DOOR, 0, N_("Doors")},
    {FRAME_SWITCH, 0, N_("Switches")},
    {FRAME_PORTAL, 0, N_("Portals")},
    {FRAME_SPIKES, 0, N_("Others")},
};

int game_sprite_count(const Game *game)
{
    return game_abilities(game)->has_own_levels ? OPEN_SPRITE_COUNT : SPRITE_COUNT;
}

int game_own_sprite_count(const Game *game)
{
    for (int index = SPRITE_COUNT; index < game_sprite_count(game); index++)
        if (memcmp(&game->sprites[index], sprite_default(index), sizeof(Sprite)) != 0)
            return OPEN_SPRITE_COUNT;
    return SPRITE_COUNT;
}

bool game_has_frame(const Game *game, int index)
{
    if (index < 0 || !frame_exists(index))
        return false;
    if (!frame_is_block(index))
        return index < game_sprite_count(game);
    return index < GROUND_FRAME || (game_abilities(game)->has_colours &&
                                    frame_scenery(index) < rescues_listed(&game->levels));
}

Sprite game_frame(const Game *game, int index)
{
    if (!frame_is_block(index))
        return game->sprites[index];
    const Scenery scenery = scenery_as_set(game, frame_scenery(index));
    return frame_is_ground(index) ? ground_picture_sprite(&scenery.ground)
                                  : scenery.blocks[index % STRIP_LENGTH];
}

bool frame_is_listed(const Game *game, int index, int in_hand)
{
    const int rescue = frame_scenery(index);
    return game_has_frame(game, index) &&
           (rescue == SCENERY_OF_GAME || index / STRIP_LENGTH == in_hand / STRIP_LENGTH ||
            game->levels.rescues[rescue].own & (OWN_GROUND | OWN_BLOCKS));
}

const Strip *strip_of_frame(int index)
{
    return &strips[index / STRIP_LENGTH];
}

int figure_length(int index)
{
    int length = 0;
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++)
        length += strip_of_frame(i)->figure == strip_of_frame(index)->figure;
    return length;
}

static bool is_blast(int index)
{
    return strip_of_frame(index)->figure == FRAME_BLAST;
}

static bool is_thing(int index)
{
    return !strip_of_frame(index)->label;
}

static Thing thing_of_frame(int index)
{
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const int limit = kind == THING_SIGN ? 0 : thing_number_limit(kind);
        for (Thing thing = {kind, limit > 0}; thing.number <= limit; thing.number++)
            if (sprite_index_of_thing(thing) == index)
                return thing;
    }
    g_assert_not_reached();
}

static char *describe_block(int index)
{
    static const char *const names[SCENERY_ROW_LENGTH] = {
        N_("Block, in views 0 and 2"), N_("Block, in views 1 and 3"), N_("Ground")};
    const char *name = _(names[index % STRIP_LENGTH]);
    if (frame_scenery(index) == SCENERY_OF_GAME)
        return g_strdup(name);
    /* Translators: %s is a picture, such as "Ground". */
    return g_strdup_printf(_("Rescue %d: %s"), frame_scenery(index) + 1, name);
}

char *frame_describe(int index)
{
    static const char *const facings[STRIP_LENGTH] = {
        N_("facing down and right"), N_("facing up and right"), N_("facing up and left"),
        N_("facing down and left")};
    static const char *const moments[STRIP_LENGTH] = {N_("frame 1, and the grenade in flight"),
                                                      N_("frame 2"), N_("frame 3"), N_("frame 4")};
    if (frame_is_block(index))
        return describe_block(index);
    if (is_thing(index)) {
        const Thing thing = thing_of_frame(index);
        return thing.number ? thing_label(thing) : g_strdup(thing_kind_label(thing.kind));
    }
    const Strip *strip = strip_of_frame(index);
    const char *which = _((is_blast(index) ? moments : facings)[index % STRIP_LENGTH]);
    if (!strip->pose_name)
        /* Translators: a figure and a facing, such as "Ammo box, facing up and left". */
        return g_strdup_printf(_("%s, %s"), _(strip->figure_name), which);
    /* Translators: a figure, a pose and a facing, such as "Girl, lying, facing up and left". */
    return g_strdup_printf(_("%s, %s, %s"), _(strip->figure_name), _(strip->pose_name), which);
}

char *frame_label(int index)
{
    if (frame_is_ground(index))
        return g_strdup("ground");
    if (frame_is_block(index))
        return g_strdup_printf("block_%d", index % STRIP_LENGTH);
    if (is_thing(index)) {
        const Thing thing = thing_of_frame(index);
        const char *name = thing_kind_name(thing.kind);
        return thing.number ? g_strdup_printf("%s_%d", name, thing.number) : g_strdup(name);
    }
    return g_strdup_printf("%s_%d", strip_of_frame(index)->label, index % STRIP_LENGTH);
}

int frame_mirror(int index)
{
    if (frame_is_block(index))
        return frame_is_ground(index) ? -1 : index ^ 1;
    return is_blast(index) || is_thing(index) ? -1 : index ^ (STRIP_LENGTH - 1);
}

int frame_of_other_person(int index)
{
    if (frame_is_block(index))
        return -1;
    const int apart = sprite_index_of_frame(FRAME_BOY) - sprite_index_of_frame(FRAME_GIRL);
    const FrameBase figure = strip_of_frame(index)->figure;
    return figure == FRAME_GIRL ? index + apart : figure == FRAME_BOY ? index - apart : -1;
}

static int in_pose(int index, int pose)
{
    return index + (pose - strip_of_frame(index)->pose) * STRIP_LENGTH;
}

/* The game counts a blast's frames down. */
static int blast_frame(unsigned number)
{
    return sprite_index_of_frame(FRAME_BLAST) + number % STRIP_LENGTH;
}

int frame_before(int index)
{
    if (frame_is_block(index))
        return frame_mirror(index);
    if (is_blast(index))
        return blast_frame(index + 1);
    if (figure_length(index) <= STRIP_LENGTH)
        return -1;
    return in_pose(index, strip_of_frame(index)->pose == 0 ? 1 : 0);
}

int frame_at_tick(int index, unsigned tick)
{
    if (is_blast(index))
        return blast_frame(index - tick);
    return figure_length(index) <= STRIP_LENGTH ? index : in_pose(index, tick % WALK_POSES);
}
