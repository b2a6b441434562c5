description: A scripted walker is stopped by a bystander, and then goes round to its mark
tags: [basics]
include: [../_yard.yaml]
duration: 5
anchors:
  slow: &slow {max_forward_speed: 3, max_sideways_speed: 3, max_backwards_speed: 3}
actors:
  - id: hero
    controller: {movement: {<<: *slow, max_ground_acceleration: 12}}
    input:
      - {at: 0, move_to: [0, 0, 6]}
      - {at: 1.5, move_to: [2, 0, 2]}
      - {at: 2.8, move_to: [2, 0, 6]}
  - {id: bystander, position: [0, 0, 3]}
expect:
  # Two radii and a skin apart.
  - {when: 1.5, actor: hero, z: {near: 1.92, within: 0.01}}
  - {when: end, actor: hero, x: {near: 2, within: 0.02}, z: {near: 6, within: 0.02}, speed: 0}
