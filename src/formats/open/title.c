#include "formats/open/title.h"

#include "engine/map.h"
#include "formats/open/features.h"
#include "game/attempt.h"
#include "rules/place.h"

static void add_author(Screen screen)
{
    if (!go_to_item(screen, ITEM_AUTHOR))
        return;
    const uint8_t ink = ink_of(screen, ITEM_AUTHOR);
    if (item_width(screen.game, ITEM_AUTHOR) > CELL_PIXELS * length_of(screen, WORDING_AUTHOR)) {
        add_word(screen, ink, WORDING_BY);
        add_gap(screen);
    }
    add_word(screen, ink, WORDING_AUTHOR);
}

/* A portrait, and on its inner side a key over a name. */
static void add_person(Screen screen, ItemId id)
{
    enum { SIDE = 2, GAP = CAPTION_INSET - SIDE * CELL_PIXELS };
    if (!is_shown(screen, id))
        return;
    const bool is_boy = id == ITEM_BOY;
    const WordingKey name = is_boy ? WORDING_BOY : WORDING_GIRL;
    const Cells cells = item_cells(screen.game, id);
    const int column = is_boy ? cells.column : cells.column + cells.columns - SIDE;
    steps_at(screen.steps, cells.row, column);
    add_frame(screen, is_boy ? FRAME_BOY : FRAME_GIRL, POSE_STANDING,
              is_boy ? FACING_Y_UP : FACING_X_DOWN);
    steps_colour(screen.steps, BLACK_ON_WHITE, SIDE, SIDE);

    const int edge = column * CELL_PIXELS + (is_boy ? CAPTION_INSET : -GAP);
    const int letter = is_boy ? 0 : CELL_PIXELS, y = cells.row * CELL_PIXELS;
    steps_add(screen.steps, STEP_AT, edge - letter, y);
    steps_text(screen.steps, second_ink_of(screen, id), is_boy ? "B" : "G");
    steps_add(screen.steps, STEP_AT, edge - letter * length_of(screen, name), y + CELL_PIXELS);
    add_word(screen, ink_of(screen, id), name);
}

/* A digit, a space and a name. The chosen one is lit. */
static void add_menu_entry(Screen screen, int entry)
{
    static const int schemes[MENU_ENTRY_COUNT] = {KEY_SCHEME_QAOP, KEY_SCHEME_KEMPSTON,
                                                  KEY_SCHEME_SINCLAIR, KEY_SCHEME_ORIGINAL,
                                                  SCHEME_REDEFINED};
    const ItemId id = ITEM_FIRST_MENU_ENTRY + entry;
    if (!go_to_item(screen, id))
        return;
    steps_text(screen.steps, second_ink_of(screen, id), (char[]){'1' + entry, ' ', 0});
    if (menu_entry_name(entry))
        steps_text(screen.steps, ink_of(screen, id), menu_entry_name(entry));
    else
        add_word(screen, ink_of(screen, id), menu_entry_word(entry));
    const guint chosen = if_scheme(screen, schemes[entry]);
    colour_cells(screen, item_cells(screen.game, id), ink_inverted(second_ink_of(screen, id)));
    steps_end_if(screen.steps, chosen);
}

void compose_title(Screen screen)
{
    add_backdrop(screen, LOOK_TITLE);
    if (features_of(screen.game) & FEATURE_SCREENS)
        steps_set(screen.steps, PEN_SHOWS_TOUR, is_shown(screen, ITEM_TITLE_VIEW));
    if (is_shown(screen, ITEM_TITLE_VIEW)) {
        add_empty_view(screen);
        colour_cells(screen, (Cells){VIEW_ROWS, 1, 1, VIEW_COLUMNS}, 0);
    }
    add_heading_item(screen, ITEM_TITLE, WORDING_TITLE);
    add_author(screen);
    add_line_item(screen, ITEM_CHOOSE, WORDING_CHOOSE);
    add_person(screen, ITEM_BOY);
    add_person(screen, ITEM_GIRL);
    for (int entry = 0; entry < MENU_ENTRY_COUNT; entry++)
        add_menu_entry(screen, entry);
}

/* The friend, or else the last thing, or else the start. */
static Cell sight_of(const Levels *levels, int number)
{
    const Rescue *rescue = &levels->rescues[number];
    return rescue_has_friend(rescue) ? rescue->spots[0]
           : rescue->thing_count > 0 ? rescue->things[rescue->thing_count - 1].cell
                                     : levels_start_in(levels, number);
}

GBytes *title_tour(const Levels *levels)
{
    GByteArray *tour = g_byte_array_append(g_byte_array_new(), &(uint8_t){0}, 1);
    for (int rescue = 0; rescue < levels->rescue_count; rescue++) {
        if (levels->rescues[rescue].city != levels->rescues[0].city)
            continue;
        const Position sight = position_from_cell(sight_of(levels, rescue));
        g_byte_array_append(tour, (const uint8_t[]){sight.x - CENTRED_U, sight.y - CENTRED_V}, 2);
        tour->data[0]++;
    }
    return g_byte_array_free_to_bytes(tour);
}
