/* The tool in hand and its settings.
 *
 * Properties: "tool" (a tool's name, "select" or "place"), "layer" (1-6, or 0 to build on faces),
 * "size" (also a thickness or a spacing), "height" and "filled" (each tool has its own), "pattern",
 * "mirror-x" and "mirror-y". "notify" also tells of a new stamp, as "tool", and of a moved mirror,
 * as "mirror-x". */
#pragma once

#include "game/city_edit/tool.h"
#include <gio/gio.h>

#define FM_TYPE_TOOLBOX fm_toolbox_get_type()
G_DECLARE_FINAL_TYPE(FmToolbox, fm_toolbox, FM, TOOLBOX, GObject)

/* Adds an action for each property, and size-by, height-by and pattern-1 to pattern-6. */
void fm_toolbox_add_actions(FmToolbox *self, GActionMap *actions);

/* Selecting, and placing things, are Tools with no shape. */
const Tool *fm_toolbox_get_tool(FmToolbox *self);
bool fm_toolbox_is_selecting(FmToolbox *self);
bool fm_toolbox_is_placing(FmToolbox *self);
int fm_toolbox_get_layer(FmToolbox *self);

/* For the left button, with every height open to change. */
StrokeSettings fm_toolbox_get_settings(FmToolbox *self);

/* Copies `stamp`, and takes the stamp tool. */
void fm_toolbox_take_stamp(FmToolbox *self, const Clip *stamp);

/* Puts the mirrors through the middle of `box`. */
void fm_toolbox_centre_mirror(FmToolbox *self, Box box);
