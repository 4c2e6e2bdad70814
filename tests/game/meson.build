core_tests += {'game': files('history_test.c', 'value_test.c')}
