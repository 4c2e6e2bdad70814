app_sources += files(
  'aim.c', 'build_layer.c', 'city_commands.c', 'city_guests.c', 'city_page.c', 'city_sidebar.c',
  'cursor_layer.c', 'image_node.c', 'lazy_menu.c', 'map_actions.c', 'map_camera.c',
  'map_canvas.c', 'map_controls.c', 'map_draw.c', 'map_input.c', 'map_layer.c', 'map_overlay.c',
  'map_pointer.c', 'map_tiles.c', 'minimap.c', 'mirror_layer.c', 'picture_actions.c',
  'select_layer.c', 'selection_actions.c', 'stamp_palette.c', 'stamp_store.c', 'stamp_tile.c',
  'status_bar.c', 'tool_options.c', 'toolbox.c',
)
