ui_templates += ['sprites/picture_button.ui', 'sprites/link.ui', 'sprites/links.ui', 'sprites/page.ui', 'sprites/previews.ui',
  'sprites/paint_menu.ui', 'sprites/paints.ui', 'sprites/tools.ui', 'sprites/transforms.ui']
ui_styles += 'sprites/sprites.css'
foreach name : ['grid', 'invert', 'link', 'mirror-across', 'mirror-down', 'next-place', 'onion-skin']
  ui_icons += 'sprites/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
