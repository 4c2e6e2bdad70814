foreach name : [
  'homes_panel', 'inspector', 'levels_page', 'own_rules', 'proofs_panel',
  'rescue_panel', 'rules_panel', 'screen_panel',
  'sidebar', 'wording_panel',
]
  ui_templates += 'levels/@0@.ui'.format(name)
endforeach
ui_styles += 'levels/levels.css'
