description: A ceiling ends a held jump one skin below it
tags: [motor]
include: [../_yard.yaml]
duration: 1.2
level:
  - {id: ceiling, box: {size: [6, 0, 6]}, position: [0, 3, 0]}
actors:
  - id: hero
    input:
      - {at: 0.1, jump: true}
expect:
  - {when: sometime, actor: hero, y: 0.92}
  - {when: always, actor: hero, y: {max: 0.92}}
  - {event: land, actor: hero, to: 0.8}
