core_sources += files(
  'disk.c', 'errors.c', 'inflate.c', 'late_library.c', 'ram_banks.c', 'shared_parts.c',
  'spectrum_library.c', 'text_file.c', 'zip.c',
)

# A folder uses only the files here and the folders before it. The game_file*.h here count as that
# folder's.
foreach folder : [
  'pack', 'basic', 'tape', 'audio', 'messages', 'music', 'pictures', 'voxels', 'web', 'open',
  'original', 'engines', 'snapshots', 'game_tape', 'game_file', 'patch', 'parts',
]
  subdir(folder)
endforeach

# These are loaded when first used (late_library.h), by the names that linking would have recorded.
sonames = configuration_data()
foreach name, library : {'zip': libzip, 'sndfile': sndfile, 'gdk_pixbuf-2.0': pixbuf}
  dump = run_command(find_program('objdump'), '-p',
    library.get_variable('libdir') / 'lib' + name + '.so', check: true).stdout()
  sonames.set_quoted('LIB' + name.split('-')[0].to_upper() + '_SONAME',
    dump.split('SONAME')[1].split()[0])
endforeach
configure_file(output: 'sonames.h', configuration: sonames)
