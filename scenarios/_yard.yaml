# A floor and a motor with its default tuning. A name that starts with _ marks a fragment, which suites skip.
level:
  - {id: floor, box: {size: [80, 1, 80]}, position: [0, -0.5, 0]}
actors:
  - id: hero
    kind: player
    position: [0, 0.08, 0]
    controller: {type: motor}
invariants: {min_y: -10}
