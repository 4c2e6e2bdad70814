ui_templates += ['city/map_controls.ui']
ui_styles += ['city/city.css']
foreach name : [
  'box', 'column', 'ellipse', 'eraser', 'fill', 'filled', 'flip-horizontal', 'flip-vertical',
  'ground', 'line', 'lower', 'pencil', 'picker', 'raise', 'rectangle', 'select', 'stairs', 'stamp',
  'top-down', 'turn-left', 'turn-right', 'zoom-fit', 'zoom-in', 'zoom-out',
]
  ui_icons += 'city/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
