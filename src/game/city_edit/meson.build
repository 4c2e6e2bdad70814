core_sources += files(
  'building.c', 'carried_markers.c', 'clip.c', 'lettering.c', 'selection.c', 'stamps.c',
  'stretch.c', 'tool.c', 'wall.c',
  'tools/brushes.c', 'tools/fill.c', 'tools/line.c', 'tools/maze.c', 'tools/outlines.c',
  'tools/spiral.c', 'tools/stairs.c', 'tools/stamp.c', 'tools/tools.c',
)
