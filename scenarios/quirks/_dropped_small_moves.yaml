tags: [quirks]
duration: 1.2
include: [../_yard.yaml]
tick_rate: 120
actors:
  - id: hero
    input:
      - {at: 0.05, for: 0, jump: true}
