ui_templates += ['sprites/page.ui', 'sprites/previews.ui']
ui_styles += 'sprites/sprites.css'
foreach name : ['grid', 'invert', 'mirror-across', 'mirror-down', 'next-place', 'onion-skin']
  ui_icons += 'sprites/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
