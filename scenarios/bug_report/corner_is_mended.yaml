description: A walk into the north-east corner, where the floor once stopped short
duration: 8.1
include: [_courtyard.yaml]
level:
  - {id: east_slab, box: {size: [5, 1, 23]}}
actors:
  - id: hero
    input: [{at: 0, move: [0.71, 0.7]}]
expect:
  - {when: end, actor: hero, grounded: true, x: {min: 9}, z: {min: 8}}
