core_sources += files(
  'cores.c', 'program.c',
)
