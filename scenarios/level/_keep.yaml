level:
  # A file is right-handed, so its X is mirrored, as when Unity imports it.
  - {id: keep, mesh: {file: assets/keep.obj}}
  - {id: tower_top, box: {size: [2, 2, 2]}, position: [12, 3, 12], trigger: true}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller:
      type: motor
      movement: {max_forward_speed: 5, max_sideways_speed: 5, max_backwards_speed: 5}
    input:
      - {at: 0, move_to: [0, 2, 12]}
      - {at: 3.2, move_to: [12, 2, 12]}
      - {at: 4.2, for: 0.02, jump: true}
      - {at: 6.2, move_to: [12, 0, 3]}
duration: 8.6
invariants: {min_y: 0, stuck_for: 1}
expect:
  - {event: enter, actor: hero, collider: tower_top}
  - {event: fall, actor: hero, count: 0}
  - {when: end, actor: hero, x: {near: 12, within: 0.02}, y: {near: 0.08, within: 0.01}, z: {near: 3, within: 0.02}}
