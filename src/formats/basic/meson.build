core_sources += files(
  'in_memory.c', 'loader.c', 'numbers.c', 'program.c',
)
