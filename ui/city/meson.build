ui_templates += [
  'city/city_page.ui', 'city/city_sidebar.ui', 'city/city_switcher.ui', 'city/stamp_palette.ui',
  'city/status_bar.ui', 'city/tool_options.ui',
]
ui_styles += 'city/city.css'
foreach name : [
  'box', 'chase', 'cities', 'column', 'ellipse', 'eraser', 'fill', 'filled', 'flip-horizontal',
  'flip-vertical', 'ground', 'layers', 'line', 'lower', 'maze', 'mirror-x', 'mirror-y',
  'pencil', 'picker', 'raise', 'reach', 'rectangle', 'select', 'sidebar', 'spiral', 'stairs',
  'stamp', 'upright',
]
  ui_icons += 'city/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
