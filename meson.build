project('formicary', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.64',
  default_options: ['c_std=gnu11', 'warning_level=2', 'optimization=2', 'debug=false'],
)

app_id = 'org.formicary.Formicary'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# As system headers, so that warnings and clang-tidy speak of our code only.
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libpng = dependency('libpng', include_type: 'system')
giflib = cc.find_library('gif', has_headers: 'gif_lib.h') # upstream has no pkg-config file
zlib = dependency('zlib', include_type: 'system')
libspectrum = dependency('libspectrum', include_type: 'system')
libzip = dependency('libzip', include_type: 'system')
sndfile = dependency('sndfile', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sdl = dependency('sdl2', include_type: 'system')
libm = cc.find_library('m', required: false)

add_project_arguments(
  '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wshadow', '-Wwrite-strings', '-Wformat=2',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments(
    '-fsanitize-coverage-ignorelist=' + meson.project_source_root() / 'tests/fuzz/unwatched.txt',
    language: 'c',
  )
endif

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('APP_VERSION', meson.project_version())
config.set_quoted('APP_RESOURCES', '/org/formicary/Formicary')
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('DATADIR', get_option('prefix') / get_option('datadir'))
configure_file(output: 'config.h', configuration: config)
includes = include_directories('.', 'src')

images_from = get_option('images_from')

# Under the sanitizers, optimising the code that only calls on GTK takes longer than it saves.
window_options = get_option('b_sanitize') == 'none' ? [] : ['optimization=0']

# Each folder adds its files to these.
core_sources = []
core_headers = [] # generated ones
app_sources = []

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
subdir('docs')
alias_target('programs', program, cli, schemas, manual, translations[0])
if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
