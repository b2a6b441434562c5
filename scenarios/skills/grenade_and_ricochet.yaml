description: A grenade is lobbed over a wall, and a bullet is banked round it
tags: [skill]
duration: 2.2
include: [../_range.yaml]
level:
  - {id: cover, box: {size: [2, 3, 0.2]}, position: [0, 1.5, 2.5], layer: cover}
  - {id: mirror, box: {size: [1, 3, 8]}, position: [3.5, 1.5, 2.5]}
skills:
  grenade:
    projectile: {move: to_target, speed: 9, logic: {name: ballistic, lob: 1}}
    on_hit: [{damage: 50}]
  ricochet:
    aim: mouse_direction
    obstacle_layers: [default, cover]
    projectile: {speed: 30, logic: {name: bounce, bounces: 1, restitution: 0.8}}
    on_hit: [{damage: 20}]
actors:
  - id: hero
    skills: [grenade, ricochet]
    input:
      - {at: 0, cast: grenade}
      - {at: 0.1, mouse: [3, 0, 2.5], cast: ricochet}
expect:
  - {event: hit, skill: grenade, from: 1.5}
  - {event: hit, skill: ricochet, x: {min: 0.3}}
  - {when: end, actor: dummy, health: 30}
