app_sources += files(
  'sdl.c', 'speaker.c',
)
