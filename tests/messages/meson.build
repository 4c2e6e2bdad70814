core_tests += {'messages': files('composer_test.c', 'leftovers_test.c', 'survival_test.c')}
window_tests += {'messages': files('page_test.c')}
