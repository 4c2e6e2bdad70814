core_tests += {'ground': files('caster_test.c', 'picture_test.c', 'roamer_test.c')}
