app_sources += files(
  'field.c', 'homes_panel.c', 'inspector.c', 'levels_page.c',
  'own_rules.c', 'panel.c', 'proof_chart.c', 'proofs_panel.c', 'rescue_actions.c', 'rescue_panel.c', 'rules_panel.c',
  'screen_panel.c', 'screen_preview.c', 'sidebar.c', 'wording_panel.c',
)
