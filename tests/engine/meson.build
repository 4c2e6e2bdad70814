engine_rig = files('beam.c', 'crowd.c', 'duel.c', 'large_game.c', 'rig.c')
core_tests += {'engine': engine_rig + files(
  'beeper_test.c', 'camera_test.c', 'colour_test.c', 'course_test.c', 'figures_test.c',
  'format_test.c', 'keys_test.c', 'loading_test.c',
  'original_test.c', 'pace_test.c', 'printer_test.c', 'version_1_test.c', 'view_test.c',
  'poses_test.c', 'screens_test.c',
  'goals_test.c', 'large_game_test.c', 'everything_test.c', 'play_through.c',
)}
