core_sources += files(
  'clip.c', 'easel.c', 'easel_selection.c', 'figure_edit.c', 'frame_set.c', 'frame_sheet.c',
  'frames.c', 'linked_sheet.c',
)
