/* How a rescue's city looks: its colours and its pictures, which are its own or else the game's. */
#pragma once

#include "game/showing.h"

typedef struct {
    Colours colours;
    GroundPicture ground;
    Sprite blocks[BLOCK_PICTURE_COUNT];
} Scenery;

enum { SCENERY_OF_GAME = -1 };

/* As it is drawn, so ground that has the ink's colour is dark. */
Scenery scenery_of(const Game *game, int rescue);
Scenery scenery_as_set(const Game *game, int rescue);

const Sprite *scenery_blocks(const Game *game, int rescue);

/* The level's, or the game's in a city where no level is played. */
static inline int showing_scenery(Showing showing, const Game *game)
{
    return showing_has_level(showing, game) ? showing.level : SCENERY_OF_GAME;
}

/* Whether any level that is played has. The game then draws every figure with an outline. */
bool game_has_dark_ground(const Game *game);

#define OWN_ALL_COLOURS (OWN_COLOURS | OWN_BRIGHT | OWN_BORDER)
#define OWN_SCENERY (OWN_ALL_COLOURS | OWN_GROUND | OWN_BLOCKS)

/* These give a rescue its own, or with NULL the game's again. `which` is within OWN_ALL_COLOURS. */
void rescue_set_colours(Rescue *rescue, OwnSetting which, const Colours *colours);
void rescue_set_ground(Rescue *rescue, const GroundPicture *ground);
void rescue_set_blocks(Rescue *rescue, const Sprite *blocks);
void rescue_drop_scenery(Rescue *rescue);

/* For a rescue, or for SCENERY_OF_GAME. */
void scenery_set_colour(Game *game, int rescue, ColourRole role, ZxColour colour);
void scenery_set_bright(Game *game, int rescue, bool is_bright);
void scenery_set_ground(Game *game, int rescue, const GroundPicture *ground);

typedef enum {
    SCHEME_CLASSIC,
    SCHEME_MEADOW,
    SCHEME_DESERT,
    SCHEME_HARBOUR,
    SCHEME_ICE,
    SCHEME_TOWN,
    SCHEME_NIGHT,
    SCHEME_GRAVEYARD,
    SCHEME_EMBERS,
    COLOUR_SCHEME_COUNT
} ColourSchemeId;

/* Ready-made colours, and the ground that suits them. */
typedef struct {
    const char *name;  /* for files */
    const char *label; /* for people; untranslated */
    Colours colours;
    GroundPresetId ground;
} ColourScheme;

ColourScheme colour_scheme(ColourSchemeId id);
void scenery_set_scheme(Game *game, int rescue, ColourSchemeId id);

/* The one that has these colours and this ground, or COLOUR_SCHEME_COUNT. */
ColourSchemeId scenery_scheme(const Scenery *as_set);
