# The emulator, built for the browser with no library at all.
wasm_objects = []
foreach source : machine_sources + control_sources + files('machine.c', 'one_interpreter.c')
  wasm_objects += custom_target(input: source, output: '@BASENAME@.wasm.o', depfile: '@BASENAME@.d',
    command: [find_program('clang'), '--target=wasm32', '-std=gnu11', '-ffreestanding', '-O2',
      '-mbulk-memory', '-msimd128', '-msign-ext', '-mnontrapping-fptoint',
      '-Wall', '-Wextra', '-Wno-unused-parameter', '-Wno-missing-field-initializers',
      get_option('werror') ? '-Werror' : [], '-I' + meson.project_source_root() / 'src',
      '-MD', '-MF', '@DEPFILE@', '-c', '-o', '@OUTPUT@', '@INPUT@'])
endforeach
machine_wasm = custom_target(input: wasm_objects, output: 'machine.wasm',
  command: [find_program('wasm-ld'), '--no-entry', '--strip-all', '--compress-relocations',
    '--stack-first', '-o', '@OUTPUT@', '@INPUT@'])
if images_from != ''
  machine_wasm = files(images_from / 'src/web/machine.wasm')
endif

page_template = custom_target(input: ['page.html', 'page.css', 'page.js', machine_wasm],
  output: 'template.html', command: [find_program('assemble.py'), '@OUTPUT@', '@INPUT@'])
web_resources = gnome.compile_resources('web_resources', 'web.gresource.xml', c_name: 'web',
  dependencies: page_template, source_dir: meson.current_build_dir())
core_sources += [web_resources[0], files('web_page.c')]
core_headers += web_resources[1]
