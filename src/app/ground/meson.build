app_sources += files(
  'eye_layer.c', 'ground_building.c', 'ground_canvas.c', 'ground_following.c', 'ground_keys.c',
  'ground_view.c',
)
