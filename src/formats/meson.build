foreach folder : [
  'messages', 'music', 'open', 'pack', 'parts', 'pictures', 'snapshots', 'voxels', 'web',
]
  subdir(folder)
endforeach

core_sources += files(
  'audio/cassette.c', 'audio/listener.c', 'audio/sound_file.c', 'audio/wav_write.c',
  'patch/bps_apply.c', 'patch/bps_make.c', 'patch/game_patch.c',
  'basic/in_memory.c', 'basic/loader.c', 'basic/numbers.c', 'basic/program.c',
  'original/blocks.c', 'original/cards.c', 'original/levels.c', 'original/ops.c', 'original/room.c',
  'tape/blocks.c', 'tape/csw_pulses.c', 'tape/files.c', 'tape/layout.c', 'tape/library_pulses.c',
  'tape/new.c', 'tape/packed.c', 'tape/pokes.c', 'tape/pulses.c', 'tape/rewrite.c',
  'tape/symbol_pulses.c', 'tape/trial_load.c',
  'disk.c', 'game_file.c', 'game_file_chunks.c', 'game_file_foreign.c', 'game_file_open.c',
  'game_file_recording.c', 'game_file_snapshot.c', 'game_file_tape.c', 'inflate.c',
  'late_library.c', 'shared_parts.c', 'zip.c',
)

# These are loaded when first used (late_library.h), by the names that linking would have recorded.
sonames = configuration_data()
foreach name, library : {'zip': libzip, 'sndfile': sndfile, 'gdk_pixbuf-2.0': pixbuf}
  dump = run_command(find_program('objdump'), '-p',
    library.get_variable('libdir') / 'lib' + name + '.so', check: true).stdout()
  sonames.set_quoted('LIB' + name.split('-')[0].to_upper() + '_SONAME',
    dump.split('SONAME')[1].split()[0])
endforeach
configure_file(output: 'sonames.h', configuration: sonames)
