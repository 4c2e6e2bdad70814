core_tests += {'messages': files('composer_test.c')}
