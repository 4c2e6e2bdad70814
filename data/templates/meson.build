# template_load() calls template_get_resource(), which draws this out of the static library.
template_resources = gnome.compile_resources('template_resources', 'templates.gresource.xml',
  c_name: 'template')
core_sources += template_resources[0]
core_headers += template_resources[1]
