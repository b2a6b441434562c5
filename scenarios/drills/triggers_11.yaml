description: Triggers change the level
tags: [drill]
duration: 1.5
frame_rate: 24
quirks: [stands_on_triggers, selects_when_refused, triggers_stop_shots, narrow_headroom_probe]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: rock1, box: {size: [0.7, 1.1, 1.2]}, rotation: [16, 35, 27], position: [-1.4, 0, -0.5], scale: [1.4, 0.7, 1.2], motion: {spin: [17, -45, -41]}, enabled: false}
  - {id: zone7, capsule: {radius: 0.7, height: 4}, position: [0.9, 0, -0.6], trigger: true, on_exit: [{enable: ally}, {start: rock1}]}
invariants: {max_penetration: 9}
actors:
  - id: hero
    position: [0, 0.3, 0]
    controller: {type: third_person, anim_speed_multiplier: 1.4}
    pivot_height: 0.4
    attributes: {mana: 10}
    input:
      - {at: 0, move: [0.42, -0.28]}
      - {at: 0.8, for: 0.02, jump: true}
  - id: ally
    position: [1.5, 0.08, -1]
    controller: {type: simple_motor, height: 2.2}
    move_space: world
    attributes: {mana: 10}
    input:
      - {at: 0, move: [-0.07, -1]}
      - {at: 0.3, for: 0.4, control: false}
      - {at: 0.8, move: [-0.09, 0.12]}
      - {at: 0.9, move: [0.11, 0.99]}
      - {at: 1.4, move: [-0.33, -0.94]}
