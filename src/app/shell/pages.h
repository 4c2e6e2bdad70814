/* The window's pages, in the switcher's order. */
#pragma once

#include <glib-object.h>

typedef struct {
    const char *name;
    const char *title; /* untranslated */
    const char *icon;
    GType (*get_type)(void);
} FmPageKind;

enum { FM_PAGE_COUNT = 5 };
extern const FmPageKind fm_page_kinds[FM_PAGE_COUNT];
