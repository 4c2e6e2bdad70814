foreach folder : ['messages', 'open', 'parts', 'pictures', 'snapshots', 'voxels']
  subdir(folder)
endforeach

core_sources += files('disk.c', 'game_file.c')
