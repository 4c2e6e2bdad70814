# A folder uses only those before it.
foreach folder : [
  'zx', 'rules', 'engine', 'system', 'game', 'render', 'spectrum', 'formats', 'playtest', 'check',
  'web',
]
  subdir(folder)
endforeach

core_libraries = [
  gio, libpng, giflib, zlib, libzip, sndfile, pixbuf, libspectrum, libm, dependency('dl'),
]
core = declare_dependency(
  link_with: static_library('core', core_sources, core_headers, c_pch: '../build-aux/pch/core_pch.h',
    include_directories: includes, dependencies: core_libraries),
  sources: core_headers,
  include_directories: includes,
  dependencies: core_libraries,
)

subdir('cli')
cli = executable('formicary-cli', cli_sources, dependencies: [core, json_glib], install: true)

subdir('app')
app_libraries = [core, gtk, adwaita, sdl]
app = declare_dependency(
  link_with: static_library('app', app_sources, ui_resources, c_pch: '../build-aux/pch/app_pch.h',
    dependencies: app_libraries, override_options: window_options),
  dependencies: app_libraries,
)
program = executable('formicary', 'app/shell/main.c', dependencies: app, install: true)
