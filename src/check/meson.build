core_sources += files(
  'better_place.c', 'chase.c', 'field.c', 'findings.c', 'graph.c', 'guide.c', 'moves.c', 'prover.c',
  'overlay.c', 'range.c', 'search.c', 'spots.c', 'survey.c', 'words.c',
)
