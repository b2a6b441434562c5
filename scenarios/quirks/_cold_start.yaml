tags: [quirks]
duration: 1.1
include: [../_yard.yaml]
actors:
  - id: hero
    input:
      - {at: 0, for: 0.02, jump: true, move: [0, 1]}
