# Each folder adds the names of its templates, style sheets and symbolic icons, relative to here.
# A template is then APP_RESOURCES "/folder/name.ui"; an icon goes by its file's name.
ui_templates = ['live_screen.ui']
ui_styles = []
ui_icons = []

foreach folder : [
  'check', 'city', 'ground', 'import', 'levels', 'look', 'map', 'messages', 'music', 'placing', 'play',
  'shell', 'sprites',
]
  subdir(folder)
endforeach

fs = import('fs')
entries = []
foreach name : ui_templates
  entries += '<file preprocess="xml-stripblanks">@0@</file>'.format(name)
endforeach
foreach name : ui_styles
  entries += '<file alias="styles/@0@">@1@</file>'.format(name.underscorify(), name)
endforeach
foreach name : ui_icons
  entries += '<file alias="icons/scalable/actions/@0@">@1@</file>'.format(fs.name(name), name)
endforeach

entries += '<file alias="icons/scalable/apps/@0@.svg">../data/icons/@0@.svg</file>'.format(app_id)

# GTK prefers a PNG that has the exact size, so the window starts without loading librsvg. A
# fractional scale takes the icons of the next whole one.
thumbnailer = find_program('gdk-pixbuf-thumbnailer', required: false)
icon_pictures = []
if thumbnailer.found()
  icons = [['../data/icons/@0@.svg'.format(app_id), 48, 'apps', '.png']]
  foreach name : ui_icons
    icons += [[name, 16, 'actions', '.symbolic.png']]
  endforeach
  foreach icon : icons
    name = fs.stem(icon[0]) + icon[3]
    foreach suffix, scale : {'': 1, '@2': 2}
      picture = '@0@-@1@'.format(icon[1] * scale, name)
      icon_pictures += custom_target(input: icon[0], output: picture,
        command: [thumbnailer, '--size', (icon[1] * scale).to_string(), '@INPUT@', '@OUTPUT@'])
      place = '@0@x@0@@1@/@2@/@3@'.format(icon[1], suffix, icon[2], name)
      entries += '<file alias="icons/@0@">@1@</file>'.format(place, picture)
    endforeach
  endforeach
endif

ui_resources = gnome.compile_resources('ui_resources',
  configure_file(input: 'ui.gresource.xml.in', output: 'ui.gresource.xml',
    configuration: {'FILES': '\n'.join(entries)}),
  c_name: 'ui', dependencies: icon_pictures,
)
