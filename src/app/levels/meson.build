app_sources += files('levels_page.c')
