support_sources += files('../support/machine.c')
core_tests += {'spectrum': files('real_game_test.c', 'traced_z80.c', 'z80_test.c')}
