tags: [quirks]
duration: 2
level:
  - {id: barge, box: {size: [20, 0.5, 6]}, position: [0, -0.25, 0], motion: {velocity: [6, 0, 0]}}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    input:
      - {at: 0.3, for: 0.02, jump: true}
