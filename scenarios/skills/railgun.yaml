description: One frame's flight pierces two targets, and moving doesn't drop a shot that waits for its cooldown
tags: [skill]
duration: 0.5
include: [../_range.yaml]
skills:
  rail:
    execution_time: 0
    cooldown: 0.2
    perform_while_moving: true
    projectile: {speed: 1000, destroy_on_hit: false}
    on_hit: [{damage: 10}]
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    skills: [rail]
    input: [{at: 0, cast: rail}, {at: 0.06, cast: rail}, {at: 0.1, move: [0, -1]}]
  - {id: behind, faction: monsters, position: [0, 0, 9]}
expect:
  - {event: hit, to: 0.04, count: 2}
  - {when: end, actor: dummy, health: 80}
  - {when: end, actor: behind, health: 80}
