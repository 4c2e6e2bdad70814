# A folder uses only those before it.
foreach folder : ['rules', 'engine', 'game', 'render', 'spectrum', 'formats', 'playtest', 'check']
  subdir(folder)
endforeach

core_libraries = [gio, libpng, zlib, libspectrum, libm]
core = declare_dependency(
  link_with: static_library('core', core_sources, core_headers,
    include_directories: includes, dependencies: core_libraries),
  sources: core_headers,
  include_directories: includes,
  dependencies: core_libraries,
)

subdir('cli')
cli = executable('formicary-cli', cli_sources, dependencies: [core, json_glib], install: true)
