core_sources += files('composer.c', 'composer_colour.c', 'composer_place.c', 'composer_text.c',
  'tune.c', 'walk.c')
