core_sources += files(
  'box.c', 'clip.c', 'lettering.c', 'selection.c', 'stamps.c', 'stencil.c', 'tool.c',
  'tools/box.c', 'tools/brushes.c', 'tools/ellipse.c', 'tools/fill.c', 'tools/line.c',
  'tools/rectangle.c', 'tools/stairs.c', 'tools/stamp.c',
)
