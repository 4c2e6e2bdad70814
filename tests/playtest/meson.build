core_tests += {'playtest': files(
  'animation_test.c', 'font_test.c', 'games.c', 'gif_viewer.c', 'message_oracle_test.c', 'message_test.c',
  'other_rom_test.c', 'playthrough_test.c', 'run_test.c', 'sound_test.c', 'start_test.c',
  'live_level_test.c', 'live_look_test.c',
)}
window_tests += {'play': files('gif_viewer.c', 'window_test.c')}
