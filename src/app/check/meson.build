app_sources += files(
  'check_panel.c', 'checker.c', 'finding_row.c', 'proof_keeper.c', 'prove_bar.c', 'reach_layer.c',
  'route_layer.c', 'spot_badge.c',
)
