core_sources += files(
  'program.c',
)
