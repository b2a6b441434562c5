description: Driven into a corner of 120 degrees, it rests and doesn't slide back and forth
tags: [simple_motor]
include: [../_simple.yaml]
duration: 1.5
level:
  # Sheets that cross at x = 0, z = 4.
  - {id: right, box: {size: [20, 4, 0]}, position: [0, 2, 4], rotation: [0, 30, 0]}
  - {id: left, box: {size: [20, 4, 0]}, position: [0, 2, 4], rotation: [0, -30, 0]}
actors:
  - {id: hero, position: [0.7, 0.08, 0], input: [{at: 0, move: [0, 1]}]}
expect:
  # From 4 - 0.58 / cos 30, with its skin whole, to 4 - 0.5 / cos 30.
  - {when: always, from: 1, actor: hero, x: {near: 0, within: 0.08}, z: {min: 3.33, max: 3.43}, speed: 0}
