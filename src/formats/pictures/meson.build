core_sources += files(
  'casts.c', 'font_files.c', 'font_sheet.c', 'fonts.c', 'gif_read.c',
  'gif_write.c', 'picture_file.c', 'pixbuf_read.c', 'png_read.c', 'png_write.c', 'reducer.c',
  'scr_file.c', 'screen_cells.c', 'screen_edges.c', 'screen_files.c', 'screen_frame.c',
  'screen_source.c', 'sprite_asm.c', 'sprite_grid.c', 'sprite_png.c', 'tones.c',
)
