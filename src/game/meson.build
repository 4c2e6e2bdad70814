core_sources += files(
  'abilities.c', 'accents.c', 'attempt.c', 'box.c', 'charset.c', 'cities.c', 'city.c', 'colours.c',
  'font.c', 'game.c', 'ground_picture.c', 'levels.c', 'links.c', 'marker.c', 'misplaced.c',
  'music.c', 'piece.c', 'placed.c', 'placing.c', 'prose.c', 'rescues.c', 'scenery.c', 'showing.c',
  'spot.c', 'sprite.c', 'stencil.c', 'tune_choices.c', 'viewpoints.c', 'wording.c',
)

# A folder uses only the files here and the folders before it.
foreach folder : [
  'look', 'message', 'message_edit', 'sprite_edit', 'city_edit', 'whole',
]
  subdir(folder)
endforeach
