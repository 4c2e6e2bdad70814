#pragma once

#include "support/test.h"

#define SPANISH_LOCALE "es_ES.UTF-8"

/* Makes SPANISH_LOCALE available to this program and those that it starts. */
void spanish_provide(void);
