description: The hero runs, jumps, and looses volleys at a goblin on a turntable
duration: 4
frame_rate: 60
level:
  - {id: floor, box: {size: [80, 1, 80]}, position: [0, -0.5, 0]}
  - {id: turntable, box: {size: [6, 0.2, 6]}, position: [0, 0.1, 16], motion: {spin: [0, 40, 0]}}
skills:
  volley:
    aim: selected
    auto_queue: true
    perform_while_moving: true
    max_distance: 30
    targeting_angle: 15
    projectile: {move: angled, count: 5, random_angle: true, speed: 30, prefabs: [箭]}
    on_hit: [{damage: 5, knockback: 3}]
actors:
  - id: hero
    faction: heroes
    position: [0, 0.08, 0]
    controller: {type: motor, movement: {max_forward_speed: 6}}
    skills: [volley]
    input:
      - {tick: 0, move: [0, 1]}
      - {tick: 25, for: 0.1, jump: true}
      - {tick: 40, select: goblin, cast: volley}
      - {tick: 60, move: [0.5, 1]}
      - {tick: 100, move: [0.5, 0]}
  - {id: goblin, faction: monsters, position: [1, 0.28, 16], controller: {type: motor}}
expect:
  - {event: hit, target: goblin}
