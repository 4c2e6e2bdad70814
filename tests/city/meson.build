core_tests += {'city': files('files_test.c', 'painter_test.c', 'painting.c', 'stencil_test.c')}
