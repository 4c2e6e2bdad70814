core_sources += files('matches.c', 'pack.c', 'plan.c', 'unpack.c')
