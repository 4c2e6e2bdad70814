core_sources += files('library.c', 'recording.c', 'snapshot.c', 'vetting.c')
