description: The very end of a range and of the crosshair, and a shot at objects that passes a monster
tags: [skill]
duration: 0.2
quirks: [first_collider_only]
level:
  - {id: floor, box: {size: [100, 1, 20]}, position: [0, -0.5, 0]}
skills:
  poke: {aim: selected, max_distance: 5, on_hit: [{damage: 1}]}
  snipe: {aim: crosshair, targeting: selected, max_distance: 2000, on_hit: [{damage: 2}]}
  wreck: {valid_targets: object, max_distance: 9, projectile: {speed: 300}, on_hit: [{damage: 3}]}
actors:
  - {id: poker, faction: a, skills: [poke], input: [{at: 0, select: at_the_limit, cast: poke}]}
  - {id: at_the_limit, faction: b, position: [0, 0, 5]}
  - {id: sniper, faction: a, position: [10, 0, 0], skills: [snipe], input: [{at: 0, cast: snipe}]}
  - {id: in_reach, faction: b, position: [10, 0, 1000]}
  - {id: dreamer, faction: a, position: [20, 0, 0], skills: [snipe], input: [{at: 0, cast: snipe}]}
  - {id: out_of_reach, faction: b, position: [20, 0, 1001]}
  - {id: wrecker, faction: a, position: [30, 0, 0], skills: [wreck], input: [{at: 0, cast: wreck}]}
  - {id: monster, faction: b, position: [30, 0, 3]}
  - {id: barrel, kind: object, position: [30, 0, 5]}
expect:
  - {actor: poker, event: hit, target: at_the_limit}
  - {actor: sniper, event: hit, target: in_reach}
  - {actor: dreamer, event: rejected}
  - {actor: wrecker, event: hit, target: barrel}
