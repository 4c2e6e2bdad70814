core_tests += {'city': files('painter_test.c', 'painting.c', 'stencil_test.c')}
