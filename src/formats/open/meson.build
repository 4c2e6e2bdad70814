core_sources += files('engine_data.c', 'open_engine.c', 'tiles.c')
