core_tests += {'city': files('stencil_test.c')}
