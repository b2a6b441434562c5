description: A skirmish
tags: [drill]
duration: 1
frame_rate: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: ball2, sphere: {radius: 1.1}, position: [2.2, 0.1, 3.1]}
  - {id: sheet3, mesh: {vertices: [[-3, 0, 0], [3, 0, 0], [1.4, 0.8, 2.3], [-3, 0.2, 3]], triangles: [[1, 0, 2], [2, 0, 3]], one_sided: true}, rotation: [0, 360, 0], position: [-2.2, 0, 5.1], scale: [0.8, 1.3, -1], layer: glass}
invariants: {max_penetration: 9}
skills:
  bolt:
    execution_time: 0
    cooldown: 0
    perform_while_moving: true
    force_stop: false
    auto_queue: true
    aim: selected
    projectile: {move: to_target, count: 3, between_delay: 0.07, ray_width: 0.7, destroy_on_hit: false, follow: true, logic: {name: ballistic, gravity: 20}}
    on_hit: [{add: {mana: {min: -9, max: 9}}}]
actors:
  - id: orc
    position: [-1, 0, 1.3]
    faction: monsters
    attributes: {mana: 10}
    skills: [bolt]
    sockets: {hand: [0.4, 1.3, 0.6]}
    input:
      - {at: 0, queue_if_empty: {skill: bolt, target: elf, point: [2.8, 2, 2.3]}}
  - id: elf
    position: [2.8, 2, 2.3]
    controller: {type: simple_motor}
    faction: heroes
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.46, 0.19]}
