core_sources += files(
  'cores.c', 'heap.c', 'program.c',
)
