music_helpers = files('modules.c')
core_tests += {'music': music_helpers + engine_rig + files(
  '../engine/play_through.c', 'command_test.c', 'fuzz.c', 'game_test.c', 'oracle_test.c', 'player_test.c',
  'reader_test.c',
)}
window_tests += {'music': music_helpers + files('window_test.c')}
