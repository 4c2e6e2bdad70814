core_tests += {'playtest': files('games.c', 'start_test.c')}
