core_tests += {'rules': files('coverage.c', 'lock_step_test.c', 'rules_test.c')}
