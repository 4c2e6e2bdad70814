foreach name : ['check_panel', 'finding_row', 'prove_bar', 'spot_badge']
  ui_templates += 'check/@0@.ui'.format(name)
endforeach
ui_styles += ['check/check.css']
foreach name : ['ant', 'error', 'on-foot', 'proved', 'proving', 'warning']
  ui_icons += 'check/icons/fm-@0@-symbolic.svg'.format(name)
endforeach
