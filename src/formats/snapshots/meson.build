core_sources += files('library.c', 'portable.c', 'recording.c', 'snapshot.c', 'vetting.c')
