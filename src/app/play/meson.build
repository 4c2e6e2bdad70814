app_sources += files(
  'captures.c', 'full_screen.c', 'key_legend.c', 'keymap.c', 'pads.c', 'play_controls.c',
  'play_map.c', 'play_page.c', 'play_pane.c', 'play_screen.c', 'player.c', 'player_actions.c',
  'player_boot.c', 'player_prepare.c', 'player_viewers.c', 'runner.c', 'runner_thread.c',
  'trail_layer.c', 'transport.c',
)
