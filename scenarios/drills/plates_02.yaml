description: Triggers that are passed at speed
tags: [drill]
duration: 0.5
quirks: [overlap_launch, dropped_small_moves, selects_when_refused, triggers_stop_shots, stands_on_triggers, stops_when_refused, held_jump_repeats, hit_height_from_pivot, narrow_headroom_probe, ignores_sliding_switch]
level:
  - {id: floor, box: {size: [60, 1, 60]}, position: [0, -0.5, 0]}
  - {id: arm, box: {size: [0.2, 0.3, 8]}, position: [0, 1, 0], trigger: true, motion: {spin: [0, 0, 800]}}
invariants: {max_penetration: 9}
tick_rate: 20
actors:
  - {id: hero, position: [0.4, 0.08, -3.3], controller: {type: motor}}
