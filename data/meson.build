subdir('casts')
subdir('themes')
subdir('font')
subdir('music')
subdir('templates')

datadir = get_option('datadir')
schema = app_id + '.gschema.xml'
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: datadir / 'glib-2.0' / 'schemas')
install_man('formicary-cli.1')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

desktop_file = i18n.merge_file(type: 'desktop', po_dir: '../po',
  input: app_id + '.desktop.in', output: app_id + '.desktop',
  install: true, install_dir: datadir / 'applications')
metainfo_file = i18n.merge_file(po_dir: '../po',
  input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml',
  install: true, install_dir: datadir / 'metainfo')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true,
  update_desktop_database: true, update_mime_database: true)
