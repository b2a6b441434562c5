description: A convex mesh is the solid hull of its vertices
tags: [level]
include: [../_jogger.yaml]
duration: 2.6
level:
  - id: rock
    position: [0, 0, 5]
    rotation: [0, 20, 0]
    mesh:
      convex: true
      vertices: [[-3, 0, -3], [3, 0, -3], [3, 0, 3], [-3, 0, 3], [-1, 1, -1], [1, 1, -1], [1, 1, 1], [-1, 1, 1], [0, 0.2, 0]]
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
expect:
  - {when: sometime, actor: hero, y: 1.08}
  - {when: end, actor: hero, y: 0.08, z: {min: 9}}
