app_sources += files('play_page.c', 'sdl.c', 'speaker.c')
