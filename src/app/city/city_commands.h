/* The City page's actions, with their words and shortcuts. */
#pragma once

#include "app/commands.h"

extern const FmCommand city_commands[];
