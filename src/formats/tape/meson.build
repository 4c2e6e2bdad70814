core_sources += files(
  'blocks.c', 'csw_pulses.c', 'files.c', 'layout.c', 'library_pulses.c', 'new.c', 'packed.c',
  'pokes.c', 'pulses.c', 'rewrite.c', 'symbol_pulses.c', 'trial_load.c',
)
