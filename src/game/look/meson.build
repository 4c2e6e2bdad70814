core_sources += files('backdrop.c', 'item_colours.c', 'item_kinds.c', 'layout.c')
