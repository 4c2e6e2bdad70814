core_sources += files(
  'best_first.c', 'better_place.c', 'chase.c', 'chaser_reach.c', 'course.c', 'escort.c',
  'exhaust.c', 'exploration.c', 'field.c', 'findings.c', 'graph.c', 'guide.c', 'hunt.c', 'lure.c',
  'moves.c', 'network.c', 'outer_bound.c', 'overlay.c', 'phase_set.c', 'plan.c', 'prover.c',
  'range.c', 'regions.c', 'scenario.c', 'search.c', 'spots.c', 'state_key.c', 'survey.c',
  'tasks.c', 'verdict.c', 'visits.c', 'walks.c', 'way_break.c', 'ways_out.c', 'words.c',
)
