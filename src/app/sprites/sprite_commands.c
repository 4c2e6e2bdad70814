#include "app/sprites/sprite_actions.h"

#include <glib/gi18n.h>

/* clang-format off */
#define TOOLS_AND_PAINTS \
    {NULL, N_("Tools")}, \
    {"sprites.tool::pencil", N_("Pencil"), "b"}, \
    {"sprites.tool::eraser", N_("Eraser"), "e"}, \
    {"sprites.tool::line", N_("Line"), "l"}, \
    {"sprites.tool::rectangle", N_("Rectangle"), "r u"}, \
    {"sprites.tool::ellipse", N_("Ellipse"), "o <Shift>u"}, \
    {"sprites.tool::fill", N_("Fill"), "g"}, \
    {"sprites.tool::select", N_("Select and Move"), "m"}, \
    {"sprites.tool::picker", N_("Pick a Paint"), "i"}, \
    {"sprites.filled", N_("Filled Shapes"), "f"}, \
    {"sprites.mirror-across", N_("Mirror Drawing Left and Right"), "s"}, \
    {"sprites.mirror-down", N_("Mirror Drawing Up and Down"), "<Shift>s"}, \
    {NULL, N_("Paints")}, \
    {"sprites.paint::ink", N_("Ink"), "1"}, \
    {"sprites.paint::paper", N_("Paper"), "2"}

#define PATTERNS_AND_EDITS \
    {"sprites.dither::eighth", N_("Dither with an Eighth of Ink"), "5"}, \
    {"sprites.dither::quarter", N_("Dither with a Quarter of Ink"), "6"}, \
    {"sprites.dither::half", N_("Dither with Half Ink"), "7"}, \
    {"sprites.dither::three-quarters", N_("Dither with Three Quarters of Ink"), "8"}, \
    {"sprites.dither::rows", N_("Stripes Across"), "9"}, \
    {"sprites.dither::columns", N_("Stripes Down"), "0"}, \
    {"sprites.swap-paint", N_("Swap Between Ink and Paper"), "x"}, \
    {NULL, N_("On the Canvas")}, \
    {NULL, N_("Move the Cursor or the Selection"), "Left Right Up Down"}, \
    {NULL, N_("Paint, or Start and Finish a Shape"), "Return space"}, \
    {"sprites.escape", N_("Cancel a Drag, or Deselect"), "Escape"}, \
    {NULL, N_("Selection")}, \
    {"sprites.select-all", N_("Select All"), "<Control>a"}, \
    {"sprites.deselect", N_("Deselect"), "<Control>d <Control><Shift>a"}, \
    {"sprites.cut", N_("Cut"), "<Control>x"}, \
    {"sprites.copy", N_("Copy"), "<Control>c"}, \
    {"sprites.paste", N_("Paste"), "<Control>v"}, \
    {"sprites.delete", N_("Clear"), "Delete BackSpace"}, \
    {NULL, N_("Changing the Picture")}, \
    {"sprites.transform::flip-across", N_("Flip Left and Right"), "<Shift>h"}, \
    {"sprites.transform::flip-down", N_("Flip Up and Down"), "<Shift>v"}, \
    {"sprites.transform::turn-left", N_("Turn Left"), "<Shift>q"}, \
    {"sprites.transform::turn-right", N_("Turn Right"), "<Shift>w"}, \
    {"sprites.transform::invert", N_("Invert Ink and Paper"), "<Control>i"}, \
    {"sprites.transform::shift-left", N_("Shift Left"), "<Control>Left"}, \
    {"sprites.transform::shift-right", N_("Shift Right"), "<Control>Right"}, \
    {"sprites.transform::shift-up", N_("Shift Up"), "<Control>Up"}, \
    {"sprites.transform::shift-down", N_("Shift Down"), "<Control>Down"}
/* clang-format on */

const FmCommand fm_letter_commands[] = {
    {NULL, N_("Font")},
    {"font.step(-1)", N_("Previous Letter"), "comma"},
    {"font.step(1)", N_("Next Letter"), "period"},
    {"font.reset", N_("Reset the Letter"), "<Shift>r"},
    {"font.show-fonts", N_("Choose a Ready-Made Font"), "<Shift>c"},
    {"win.import::font", N_("Import a Font"), "<Control><Shift>o"},
    {"win.export::font", N_("Export the Font"), "<Control>e"},
    {"sprites.onion-skin", N_("Show the Standard Letter Behind"), "F2"},
    {"sprites.grid", N_("Grid"), "<Control>g"},
    TOOLS_AND_PAINTS,
    PATTERNS_AND_EDITS,
    {0},
};

const FmCommand fm_sprite_commands[] = {
    TOOLS_AND_PAINTS,
    {"sprites.paint::clear", N_("See-Through"), "3"},
    {"sprites.paint::unmasked", N_("Ink with a Mask Bit of 0, Which Looks the Same in Play"), "4"},
    PATTERNS_AND_EDITS,
    {"sprites.mask::tight", N_("Auto-Mask Tightly"), "k"},
    {"sprites.mask::outline", N_("Auto-Mask with an Outline"), "<Shift>k"},
    {NULL, N_("Making Frames")},
    {"sprites.mirror::frame", N_("Mirror to the Twin Frame"), "<Control>m"},
    {"sprites.mirror::figure", N_("Mirror This Side of the Figure to the Other"),
     "<Control><Shift>m"},
    {"sprites.fill-facings::figure", N_("Make All the Figure’s Facings from This One"), "<Shift>m"},
    {"sprites.show-casts", N_("Choose Ready-Made People and Chasers"), "<Shift>c"},
    {"sprites.import", N_("Import Frames"), "<Control><Shift>o"},
    {"sprites.import-linked", N_("Import and Link"), "<Control>l"},
    {"sprites.export", N_("Export Frames"), "<Control>e"},
    {"sprites.export-linked", N_("Export and Link"), "<Control><Shift>e"},
    {NULL, N_("Selecting Frames")},
    {"sprites.select-frames::pose", N_("Select the Pose"), "a"},
    {"sprites.select-frames::facing", N_("Select This Facing in Every Pose"), "c"},
    {"sprites.select-frames::figure", N_("Select the Figure"), "<Shift>a"},
    {"sprites.select-frames::all", N_("Select Every Frame"), "<Control><Alt>a"},
    {"sprites.extend((0, -1))", N_("Extend to the Previous Pose"), "<Shift>Page_Up"},
    {"sprites.extend((0, 1))", N_("Extend to the Next Pose"), "<Shift>Page_Down"},
    {NULL, N_("In the List, Extend the Selection"),
     "<Shift>Left <Shift>Right <Shift>Up <Shift>Down"},
    {NULL, N_("In the List, Move Without Selecting"),
     "<Control>Left <Control>Right <Control>Up <Control>Down"},
    {NULL, N_("In the List, Add or Remove a Frame"), "space"},
    {"sprites.frame-menu", N_("The Frames’ Menu"), "Menu <Shift>F10"},
    {NULL, N_("Frames and Previews")},
    {"sprites.step((-1, 0))", N_("Previous Frame"), "comma"},
    {"sprites.step((1, 0))", N_("Next Frame"), "period"},
    {"sprites.step((0, -1))", N_("Previous Pose"), "Page_Up"},
    {"sprites.step((0, 1))", N_("Next Pose"), "Page_Down"},
    {"sprites.extras", N_("Show the Other Chasers and the Things"), "t"},
    {"sprites.onion-skin", N_("Onion Skin"), "F2"},
    {"sprites.grid", N_("Grid"), "<Control>g"},
    {"previews.animate", N_("Animate"), "p"},
    {"previews.turn(-1)", N_("Turn the City Left"), "q"},
    {"previews.turn(1)", N_("Turn the City Right"), "w"},
    {"previews.next-place", N_("Show Another Place"), "n"},
    {0},
};
