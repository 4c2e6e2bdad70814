core_sources += files(
  'caster.c', 'crowd.c', 'figures.c', 'flips.c', 'ground.c', 'painter.c', 'place.c', 'radar.c',
  'roamer.c',
)
