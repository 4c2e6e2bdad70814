core_tests += {'game': files('accents_test.c', 'font_test.c', 'history_test.c', 'stored_test.c', 'value_test.c')}
configure_file(input: 'version-1.tap', output: 'version-1.tap', copy: true)
