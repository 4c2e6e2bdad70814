core_tests += {'playtest': files('games.c', 'start_test.c')}
window_tests += {'play': files('window_test.c')}
