core_sources += files('../output.c', '../patch/unmodified.c', 'library.c', 'portable.c', 'recording.c', 'snapshot.c', 'vetting.c')
