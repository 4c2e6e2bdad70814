app_sources += files('sprites_page.c')
