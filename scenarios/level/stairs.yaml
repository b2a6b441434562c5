description: Stairs are climbed and descended without leaving the ground, and a wall of a step is not
tags: [level]
include: [../_jogger.yaml]
duration: 4.6
level:
  - {id: stairs, stairs: {width: 3, steps: 6, rise: 0.2, run: 0.35}, position: [0, 0, 1]}
  - {id: landing, box: {size: [3, 1.2, 4]}, position: [0, 0.6, 5.1]}
  - {id: too_high, box: {size: [3, 0.5, 1]}, position: [0, 1.45, 6.5]}
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 2.6, move: [0, -1]}
expect:
  - {when: 2.6, actor: hero, y: 1.28, z: {min: 5.4, max: 5.5}}
  - {when: end, actor: hero, y: 0.08}
  - {when: always, actor: hero, grounded: true, sliding: false}
