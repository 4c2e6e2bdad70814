app_sources += files(
  'build_layer.c', 'city_commands.c', 'city_features.c', 'city_page.c', 'city_sidebar.c',
  'city_switcher.c', 'mirror_layer.c', 'picture_actions.c', 'select_layer.c',
  'selection_actions.c', 'selection_frame.c', 'stamp_palette.c', 'stamp_store.c', 'stamp_tile.c',
  'status_bar.c', 'tool_options.c', 'toolbox.c',
)
