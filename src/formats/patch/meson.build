core_sources += files(
  'bps_apply.c', 'bps_make.c', 'game_patch.c', 'unmodified.c',
)
