description: A lob with no target flies its range along the arc
tags: [skill]
duration: 0.6
include: [../_range.yaml]
skills:
  lob: {projectile: {fizzle_distance: 3, logic: {name: ballistic, lift: 1, gravity: 10}}}
actors:
  - {id: hero, skills: [lob], input: [{at: 0, cast: lob}]}
expect:
  # Thrown at 10 m/s and 45 degrees, its arc is 3 m long after 0.336 s.
  - {event: fizzle, obstacle: false, y: {near: 2.812, within: 0.002}, z: {near: 2.377, within: 0.002}}
