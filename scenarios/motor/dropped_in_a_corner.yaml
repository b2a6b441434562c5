description: Put down in both walls of a corner, it leaves by the shortest way that clears both
tags: [motor]
include: [../_yard.yaml]
duration: 0.2
level:
  # Sheets that cross at x = 0, z = 4.
  - {id: right, box: {size: [20, 4, 0]}, position: [0, 2, 4], rotation: [0, 60, 0]}
  - {id: left, box: {size: [20, 4, 0]}, position: [0, 2, 4], rotation: [0, -60, 0]}
actors:
  - {id: hero, input: [{at: 0.1, teleport: [0.05, 0.08, 3.4]}]}
expect:
  # 4 - 0.58 / sin 30
  - {when: end, actor: hero, x: {near: 0, within: 0.001}, z: {near: 2.84, within: 0.001}}
