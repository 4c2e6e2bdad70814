manual = custom_target(output: 'manual', depfile: 'manual.d', build_by_default: true,
  command: [find_program('../build-aux/make-manual'), find_program('cmark-gfm'),
    meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
  install: true, install_dir: get_option('datadir') / 'doc' / meson.project_name())
