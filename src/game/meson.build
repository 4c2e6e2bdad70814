core_sources += files(
  'attempt.c', 'charset.c', 'city.c', 'game.c', 'history.c', 'levels.c', 'marker.c', 'prose.c',
  'sprite.c', 'wording.c',
)

foreach folder : ['geometry', 'city_edit', 'message', 'message_edit', 'sprite_edit']
  subdir(folder)
endforeach
