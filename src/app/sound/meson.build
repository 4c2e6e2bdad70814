app_sources += files(
  'audition.c', 'sdl.c', 'speaker.c',
)
