# For SDCC. The host compiles the same rules as part of simulation.c.
rules_sources = files(
  'ants.c', 'camera.c', 'grenade.c', 'motion.c', 'people.c', 'set_up.c', 'tick.c',
  'chasers.c', 'goals.c', 'set_up_level.c', 'things.c', 'zombie.c',
)
rules_headers = files(
  'internal.h', 'kinds.h', 'memory_map.h', 'place.h', 'rules.h', 'spectrum.h', 'state.h',
)

core_sources += files('in_memory.c', 'simulation.c')
