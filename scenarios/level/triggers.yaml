description: A trigger blocks nothing, and even one crossed within a single step is seen
tags: [level]
include: [../_jogger.yaml]
duration: 2
level:
  - {id: puddle, sphere: {radius: 1}, position: [0, 0, 3], trigger: true}
  - {id: finish_line, box: {size: [6, 4, 0]}, position: [0, 2, 12], trigger: true}
  - {id: backstop, box: {size: [6, 4, 1]}, position: [0, 2, 20]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 1.5, set_velocity: [0, 0, 180]}
expect:
  - {event: enter, collider: puddle, count: 1}
  - {event: exit, collider: puddle, count: 1}
  - {event: enter, collider: finish_line, tick: 77}
  - {event: exit, collider: finish_line, tick: 77}
