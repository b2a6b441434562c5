description: Triggers change the level
tags: [drill]
duration: 0.5
tick_rate: 20
seed: 12
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: wall2, box: {size: [6.5, 6, 0.5]}, rotation: [0, 230, 0], motion: {path: {points: [[-1.3, 0, -1.1], [1.3, 0, -0.8], [-2.2, 0, -1]], speed: 1.5, wait: 0.3}}, enabled: false}
  - {id: zone9, box: {size: [3.3, 6, 0.5]}, rotation: [-25, 210, 0], position: [-0.1, 0, -0.6], trigger: true, on_enter: [{enable: wall2}]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, -0.2, 0]
    controller: {type: motor, movement: {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3, gravity: 25, max_air_acceleration: 7}, jumping: {base_height: 1.3, extra_height: 0.8, perp_amount: 0.6}, use_fixed_update: false}
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.61, 0.79]}
