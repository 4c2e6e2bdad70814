app_sources += files(
  'aim.c', 'cursor_layer.c', 'image_node.c', 'map_actions.c', 'map_camera.c', 'map_canvas.c',
  'map_controls.c', 'map_draw.c', 'map_input.c', 'map_layer.c', 'map_overlay.c', 'map_pointer.c',
  'map_tiles.c', 'map_view.c', 'minimap.c',
)
