# A locale of the tests' own, so that it does not matter which ones the system has installed.
spanish = [files('spanish.c'), translations[0], custom_target(output: 'es_ES.UTF-8',
  command: [find_program('localedef'), '-i', 'es_ES', '-f', 'UTF-8', '@OUTPUT@'])]

core_tests += {'language': [spanish, files('command_test.c')]}
window_tests += {'language': [spanish, files('../shell/fixture.c', '../shell/tour.c', 'window_test.c')]}
