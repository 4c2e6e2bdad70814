cast_resources = gnome.compile_resources('cast_resources', 'casts.gresource.xml', c_name: 'cast')
core_sources += cast_resources[0]
core_headers += cast_resources[1]
