foreach folder : ['messages', 'open', 'parts', 'pictures', 'voxels']
  subdir(folder)
endforeach
