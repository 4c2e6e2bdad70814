# A locale of the tests' own, so that it does not matter which ones the system has installed.
spanish = [files('spanish.c'), translations[0]]
localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/es_ES')
  spanish += custom_target(output: 'es_ES.UTF-8',
    command: [localedef, '-i', 'es_ES', '-f', 'UTF-8', '@OUTPUT@'])
endif

core_tests += {'language': [spanish, files('command_test.c')]}
window_tests += {'language': [spanish, files('../shell/fixture.c', '../shell/tour.c', 'window_test.c')]}
