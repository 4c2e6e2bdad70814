core_sources += files('attempt.c', 'charset.c', 'city.c', 'game.c', 'history.c', 'program.c', 'levels.c', 'sprite.c')
core_sources += files('prose.c', 'wording.c')

foreach folder : ['city_edit', 'message', 'message_edit', 'sprite_edit']
  subdir(folder)
endforeach
