core_sources += files(
  'box.c', 'stencil.c',
)
