core_tests += {'playtest': files(
  'games.c', 'message_oracle_test.c', 'message_test.c', 'other_rom_test.c',
  'playthrough_test.c', 'run_test.c', 'sound_test.c', 'start_test.c',
)}
window_tests += {'play': files('window_test.c')}
