core_sources += files(
  'area.c', 'attributes.c', 'cube.c', 'game_view.c', 'isometric.c', 'letters.c',
  'level_scene.c', 'palette.c', 'picture.c', 'projection.c', 'scene.c', 'sheet.c', 'top_down.c',
)
subdir('ground')
