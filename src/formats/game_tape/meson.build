core_sources += files(
  'layout.c', 'new.c', 'packed.c', 'pokes.c', 'replace.c', 'rewrite.c', 'trial_load.c',
)
