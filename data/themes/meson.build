theme_resources = gnome.compile_resources('theme_resources', 'themes.gresource.xml', c_name: 'theme')
core_sources += theme_resources[0]
core_headers += theme_resources[1]
