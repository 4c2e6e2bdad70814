core_sources += files('history.c', 'transfer.c', 'world.c')
