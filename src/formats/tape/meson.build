core_sources += files(
  'blocks.c', 'csw_pulses.c', 'edit.c', 'files.c', 'format.c', 'library_pulses.c', 'pulses.c',
  'symbol_pulses.c',
)
