app_sources += files('look_page.c')
app_sources += files('colours_page.c', 'scenery_preview.c', 'scenery_tiles.c')
app_sources += files('font_page.c', 'font_picker.c', 'font_preview.c', 'letter_list.c')
app_sources += files('layout_canvas.c', 'screens_page.c', 'theme_picker.c')
