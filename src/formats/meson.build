foreach folder : [
  'audio', 'basic', 'messages', 'music', 'open', 'original', 'pack', 'parts', 'patch', 'pictures',
  'snapshots', 'tape', 'voxels', 'web',
]
  subdir(folder)
endforeach

core_sources += files(
  'disk.c', 'game_file.c', 'game_file_chunks.c', 'game_file_foreign.c', 'game_file_open.c',
  'game_file_recording.c', 'game_file_snapshot.c', 'game_file_tape.c', 'inflate.c',
  'late_library.c', 'output.c', 'shared_parts.c', 'text_file.c', 'zip.c',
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
