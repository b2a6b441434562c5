tags: [quirks]
duration: 1.5
include: [../_yard.yaml]
level:
  # The fifth step ends with the capsule 0.01 mm over the edge.
  - {id: block, box: {size: [6, 0.35, 8]}, position: [0, 0.175, 4.42999]}
actors:
  - id: hero
    controller: {radius: 0.25}
    input:
      - {at: 0, for: 0.1, move: [0, 1]}
