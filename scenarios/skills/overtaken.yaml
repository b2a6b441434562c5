description: A fast gate and a fast runner each sweep over a slow orb between two frames, and both count
tags: [skill]
duration: 1
include: [../_range.yaml]
frame_rate: 5
level:
  - {id: gate, box: {size: [2, 3, 0.02]}, position: [10, 1.5, 20], motion: {velocity: [0, 0, -37]}}
skills:
  orb: {projectile: {speed: 1, offset: [0, 1, 1]}}
actors:
  - {id: hero, skills: [orb], input: [{at: 0, cast: orb}]}
  - id: dummy
    position: [-15, 0.08, 1.2]
    controller: {type: simple_motor, speed: 30}
    input: [{at: 0, for: 0.7, move: [1, 0]}]
  - {id: second, position: [10, 0, 0], skills: [orb], input: [{at: 0, cast: orb}]}
expect:
  - {event: hit, actor: hero, target: dummy}
  - {event: fizzle, actor: second, obstacle: true}
