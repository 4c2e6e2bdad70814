ui_templates += ['sprites/cast.ui', 'sprites/link.ui', 'sprites/links.ui', 'sprites/page.ui', 'sprites/previews.ui',
  'sprites/tools.ui']
ui_styles += 'sprites/sprites.css'
foreach name : ['grid', 'invert', 'link', 'mirror-across', 'mirror-down', 'next-place', 'onion-skin']
  ui_icons += 'sprites/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
