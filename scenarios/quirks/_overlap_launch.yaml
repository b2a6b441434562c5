tags: [quirks]
duration: 1
include: [../_yard.yaml]
actors:
  - id: hero
    input:
      - {at: 0.1, teleport: [0, -0.1, 0]}
