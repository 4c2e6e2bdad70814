font_resources = gnome.compile_resources('font_resources', 'font.gresource.xml', c_name: 'font')
core_sources += font_resources[0]
core_headers += font_resources[1]
