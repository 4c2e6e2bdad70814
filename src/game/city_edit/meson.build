core_sources += files(
  'clip.c', 'lettering.c', 'selection.c', 'stamps.c', 'tool.c',
  'tools/box.c', 'tools/brushes.c', 'tools/ellipse.c', 'tools/fill.c', 'tools/line.c',
  'tools/rectangle.c', 'tools/stairs.c', 'tools/stamp.c',
)
