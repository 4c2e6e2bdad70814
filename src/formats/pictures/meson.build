core_sources += files(
  'png_read.c', 'png_write.c', 'screen_cells.c', 'screen_files.c', 'screen_frame.c',
  'sprite_asm.c', 'sprite_png.c',
)
