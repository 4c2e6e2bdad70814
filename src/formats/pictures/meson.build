core_sources += files('png_read.c', 'png_write.c')
