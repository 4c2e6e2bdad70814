/* A box of cells and heights, or some buildings, and what is done with its blocks. A plain value.
 *
 * Blocks that were moved, turned or pasted float: the selection keeps all of them, and the city
 * that lies under them, so they can go over an edge or across other blocks and come back whole.
 * Each function leaves in `game` what would be there if they were put down now. Markers go with
 * the blocks that are moved. The things and chasers of the level on show are also copied, pasted
 * and deleted with them.
 *
 * `shown` is the heights that the user sees; blocks at other heights are not picked up, copied or
 * deleted. */
#pragma once

#include "game/city_edit/carried_markers.h"

typedef struct {
    Clip clip;   /* until it floats, its blocks count only if it is shaped */
    bool shaped; /* it is those blocks alone, and not all that are in the box */
    bool floating;
    City under;
    CarriedMarkers markers;
} Selection;

/* What the user sees of a game. */
typedef struct {
    uint8_t shown;
    Showing showing;
} Sight;

void selection_set(Selection *selection, Box box);

/* Selects the building that `block` is in, as in building.h, instead or as well. */
void selection_pick(Selection *selection, const City *city, uint8_t shown, Voxel block, int base,
                    bool as_well);

bool selection_is_empty(const Selection *selection);

/* The box as it is drawn. */
Box selection_box(const Selection *selection, uint8_t shown);

/* Puts floating blocks down, cutting off what is beyond the city; the rest stays selected. */
void selection_put_down(Selection *selection);

/* Drops a floating selection if something else, such as an undo, has changed the city. */
void selection_follow(Selection *selection, const City *city);

void selection_copy(const Selection *selection, const City *city, uint8_t shown, Clip *clip);
void selection_delete(Selection *selection, City *city, uint8_t shown);

/* The same, with the things and chasers. */
void selection_copy_all(const Selection *selection, const Game *game, Sight sight, Clip *clip);
void selection_delete_all(Selection *selection, Game *game, Sight sight);

/* Returns how many of the clip's pieces are left out, for want of a level, or of room in it. */
int selection_paste(Selection *selection, Game *game, Showing showing, const Clip *clip);

/* Fills the box with copies of `clip`, from its low corner. */
void selection_paste_tiled(Selection *selection, City *city, uint8_t shown, const Clip *clip);

/* Goes no further than keeps the box next to the city, and a part of it within the six heights. */
void selection_move(Selection *selection, Game *game, Sight sight, Voxel offset);
void selection_change(Selection *selection, Game *game, Sight sight, ClipChange change);

/* As in stretch.h. */
void selection_stretch(Selection *selection, Game *game, Sight sight, Voxel side, int cells);

/* Those that a move would take along. */
CarriedMarkers selection_markers(const Selection *selection, const Game *game, Sight sight);
