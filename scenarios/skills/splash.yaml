description: A hit and a fizzle on a wall both splash, but not through the wall
tags: [skill]
duration: 1
include: [../_range.yaml]
level:
  - {id: wall, box: {size: [0.2, 1.5, 4]}, position: [1, 0.75, 5]}
skills:
  rocket:
    aim: mouse_direction
    cooldown: 0
    projectile: {speed: 30, secondary_on_fizzle: true, secondary_only_if_obstacle: true}
    secondary: {max_targets: 2, range: 3, obstacle_check: true}
    on_hit: [{damage: 30}]
    on_secondary_hit: [{damage: 10}]
actors:
  - id: hero
    skills: [rocket]
    input:
      - {at: 0, mouse: [0, 0, 5], cast: rocket}
      - {at: 0.1, mouse: [0.9, 0, 4], cast: rocket}
  - {id: beside, faction: monsters, position: [-1.5, 0, 5]}
  - {id: sheltered, faction: monsters, position: [2, 0, 5]}
expect:
  - {event: fizzle, obstacle: true, x: {near: 0.9, within: 0.001}}
  - {when: end, actor: dummy, health: 60}
  - {when: end, actor: beside, health: 80}
  - {when: end, actor: sheltered, health: 100}
