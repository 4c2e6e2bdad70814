/* The name of the tool in hand, and the settings that it heeds. It works through the page's
 * "city" actions. */
#pragma once

#include "app/city/toolbox.h"
#include <gtk/gtk.h>

#define FM_TYPE_TOOL_OPTIONS fm_tool_options_get_type()
G_DECLARE_FINAL_TYPE(FmToolOptions, fm_tool_options, FM, TOOL_OPTIONS, GtkBox)

void fm_tool_options_show(FmToolOptions *self, FmToolbox *toolbox);
void fm_tool_options_show_name(FmToolOptions *self, bool shown);
