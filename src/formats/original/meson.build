core_sources += files(
  'blocks.c', 'cards.c', 'levels.c', 'ops.c', 'room.c',
)
