description: A blast at the cursor knocks each kind of controller back
tags: [skill]
duration: 0.8
include: [../_range.yaml]
skills:
  blast:
    aim: click_position
    targeting_radius: 3
    instant: {max_targets: 9}
    on_hit: [{damage: 10, knockback: 9}, {heal: 1, to: caster}]
actors:
  - {id: hero, skills: [blast], input: [{at: 0, mouse: [0, 0, 7], cast: blast}]}
  - {id: motor, faction: monsters, position: [-2, 0.08, 7], controller: {type: motor}}
  - {id: simple, faction: monsters, position: [0, 0.08, 8], controller: {type: simple_motor}}
  - {id: ethan, faction: monsters, position: [2, 0, 7], controller: {type: third_person}}
  - {id: outside, faction: monsters, position: [3.1, 0, 7]}
expect:
  - {event: external_velocity, count: 3}
  - {when: end, actor: simple, z: {near: 9.35, within: 0.18}}
  - {when: end, actor: hero, health: 104}
