app_sources += files(
  'link_layer.c', 'marker_aim.c', 'marker_layer.c', 'palette.c', 'palette_actions.c',
  'piece_draw.c', 'place_layer.c',
)
