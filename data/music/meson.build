modules = []
foreach name : ['chase', 'ending', 'exploring', 'night', 'title']
  modules += custom_target(input: ['instruments.score', name + '.score'], output: name + '.pt3',
    command: [find_program('compile.py'), '@INPUT@', '@OUTPUT@'])
endforeach
music_resources = gnome.compile_resources('music_resources', 'music.gresource.xml',
  c_name: 'music', dependencies: modules)
core_sources += music_resources[0]
core_headers += music_resources[1]
