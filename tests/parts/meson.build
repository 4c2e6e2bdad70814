core_tests += {'parts': files('text_file_test.c')}
