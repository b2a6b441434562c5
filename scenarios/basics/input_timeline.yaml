description: An input with a length covers the one under it, which shows again when it ends
tags: [basics]
include: [../_jogger.yaml]
duration: 2.4
actors:
  - id: hero
    input:
      - {at: 0, move: [0, 1]}
      - {at: 0.5, for: 0.5, move: [1, 0]}
      - {tick: 75, move: [0, 0]}
      - {at: 1.8, teleport: [-5, 0.08, -5], yaw: 270}
      # Shorter than a step, and still not lost.
      - {at: 2.005, for: 0.001, jump: true}
expect:
  - {when: 0.98, actor: hero, vx: 5, vz: 0}
  - {when: 1.48, actor: hero, vx: 0, vz: 5}
  - {when: 2, actor: hero, x: -5, z: -5, yaw: 270}
  - {event: jump, actor: hero, tick: 102}
