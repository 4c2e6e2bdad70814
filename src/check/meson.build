core_sources += files(
  'best_first.c', 'better_place.c', 'buckets.c', 'chase.c', 'chaser_reach.c', 'check_art.c',
  'check_goals.c', 'check_spots.c', 'check_start.c', 'check_things.c', 'classic_ways.c',
  'clearing.c', 'course.c', 'escort.c', 'exhaust.c', 'exploration.c', 'field.c', 'finding.c',
  'findings.c', 'friend_reach.c', 'graph.c', 'guide.c', 'hunt.c', 'lattice.c', 'least_costs.c',
  'lure.c', 'marks.c', 'moves.c', 'network.c', 'outer_bound.c', 'overlay.c', 'phase_set.c',
  'plan.c', 'planned_ways.c', 'prospects.c', 'prover.c', 'range.c', 'regions.c', 'remedy.c',
  'replay.c', 'route.c', 'scenario.c', 'search.c', 'sighting.c', 'spots.c', 'state_key.c',
  'survey.c', 'sweep.c', 'tasks.c', 'traps.c', 'verdict.c', 'visits.c', 'walks.c', 'way_break.c',
  'ways_out.c', 'words.c',
)
