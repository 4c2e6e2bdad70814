core_sources += files('accents.c', 'backdrop.c', 'item_colours.c', 'item_kinds.c', 'layout.c')
