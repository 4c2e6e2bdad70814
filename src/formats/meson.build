foreach folder : ['messages', 'open', 'parts', 'pictures', 'snapshots', 'voxels']
  subdir(folder)
endforeach

core_sources += files(
  'audio/listener.c', 'audio/wav_read.c', 'audio/wav_write.c',
  'patch/bps_apply.c', 'patch/bps_make.c', 'patch/game_patch.c',
  'basic/in_memory.c', 'basic/loader.c', 'basic/numbers.c', 'basic/program.c',
  'original/blocks.c', 'original/cards.c', 'original/levels.c', 'original/ops.c', 'original/room.c',
  'tape/blocks.c', 'tape/files.c', 'tape/layout.c', 'tape/new.c', 'tape/rewrite.c',
  'disk.c', 'game_file.c', 'game_file_foreign.c', 'game_file_open.c', 'game_file_snapshot.c',
  'inflate.c', 'shared_parts.c', 'zip.c',
)
