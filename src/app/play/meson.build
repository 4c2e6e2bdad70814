app_sources += files('play_page.c')
