ui_templates += 'map/map_controls.ui'
ui_styles += 'map/map.css'
foreach name : ['top-down', 'turn-left', 'turn-right', 'zoom-fit', 'zoom-in', 'zoom-out']
  ui_icons += 'map/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
