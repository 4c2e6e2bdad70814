core_sources += files('clip.c', 'easel.c', 'easel_selection.c', 'figure_edit.c', 'frames.c')
