#pragma once

#include <adwaita.h>

#define FM_TYPE_APPLICATION fm_application_get_type()
G_DECLARE_FINAL_TYPE(FmApplication, fm_application, FM, APPLICATION, AdwApplication)

FmApplication *fm_application_new(void);
