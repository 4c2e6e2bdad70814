core_tests += {'sprites': files('pictures.c', 'png_test.c', 'sheet_test.c')}
