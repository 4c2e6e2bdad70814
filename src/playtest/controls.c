#include "playtest/controls.h"

#include "playtest/held_keys.h"

KeySet controls_held_keys(Input input, uint8_t tweaks)
{
    /* Raising the facing turns anticlockwise on the screen. */
    return input.keys |
           keys_from_held((input.controls & CONTROL_LEFT ? HELD_TURN_UP(tweaks) : 0) |
                          (input.controls & CONTROL_RIGHT ? HELD_TURN_DOWN(tweaks) : 0));
}

KeySet controls_tapped_keys(Controls pressed, int view)
{
    const int turn = !!(pressed & CONTROL_VIEW_RIGHT) - !!(pressed & CONTROL_VIEW_LEFT);
    return turn ? keys_from_held(HELD_SPACE << ((view + turn) & (VIEW_COUNT - 1))) : 0;
}
