#pragma once

#include <adwaita.h>

#define FM_TYPE_PREFERENCES fm_preferences_get_type()
G_DECLARE_FINAL_TYPE(FmPreferences, fm_preferences, FM, PREFERENCES, AdwPreferencesWindow)

void fm_preferences_show(GtkWindow *parent);
