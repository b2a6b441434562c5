description: Run, jump a 3 m gap and reach the goal
tags: [basics]
duration: 3
level:
  - {id: start, box: {size: [8, 1, 8]}, position: [0, -0.5, 0]}
  - {id: ledge, box: {size: [8, 1, 10]}, position: [0, -0.5, 12]}
  - {id: goal, box: {size: [8, 4, 1]}, position: [0, 2, 11], trigger: true}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, movement: {max_forward_speed: 6}}
    input:
      - {at: 0, for: 2.2, move: [0, 1]}
      - {at: 0.7, for: 0.02, jump: true}
expect:
  - {event: land, actor: hero, count: 1}
  - {event: enter, actor: hero, collider: goal}
  - {when: end, actor: hero, grounded: true, z: {min: 7}}
