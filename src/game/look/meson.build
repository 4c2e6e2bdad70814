core_sources += files('accents.c', 'backdrop.c', 'item_colours.c', 'layout.c')
