core_sources += files(
  'best_first.c', 'better_place.c', 'chase.c', 'field.c', 'findings.c', 'graph.c', 'guide.c', 'lure.c',
  'moves.c', 'overlay.c', 'prover.c', 'range.c', 'scenario.c', 'search.c', 'spots.c', 'survey.c', 'way_break.c',
  'ways_out.c', 'words.c',
)
