core_sources += files(
  'building.c', 'carried_markers.c', 'clip.c', 'lettering.c', 'selection.c', 'stamps.c',
  'stretch.c', 'tool.c', 'wall.c',
  'tools/box.c', 'tools/brushes.c', 'tools/ellipse.c', 'tools/fill.c', 'tools/line.c',
  'tools/maze.c', 'tools/rectangle.c', 'tools/spiral.c', 'tools/stairs.c', 'tools/stamp.c',
)
