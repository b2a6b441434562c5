description: A wave along the floor, a shot at the top of a head, a lob that homes, and a recoil
tags: [skill]
duration: 1.2
include: [../_range.yaml]
anchors:
  quick: &quick {execution_time: 0, perform_while_moving: true}
skills:
  wave: {<<: *quick, projectile: {offset: [0, 0, 0], ray_width: 0.4, speed: 20}, on_hit: [{damage: 1}]}
  scalp: {<<: *quick, hit_height: 100, projectile: {move: to_target, offset: [0, 4, 0], speed: 11}, on_hit: [{damage: 2}]}
  lob: {<<: *quick, targeting: selected, projectile: {move: to_target, follow: true, logic: ballistic}, on_hit: [{damage: 4}]}
  recoil: {<<: *quick, valid_targets: [], on_activate: [{knockback: 3}]}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor}
    skills: [wave, scalp, lob, recoil]
    input:
      - {at: 0, cast: wave}
      - {at: 0.1, cast: scalp}
      - {at: 0.2, select: runner, cast: lob}
      - {at: 0.4, cast: recoil}
  - {id: runner, faction: monsters, position: [5, 0.08, 0], controller: {type: simple_motor, speed: 2}, input: [{at: 0, move: [0, 1]}]}
expect:
  - {event: hit, skill: scalp, y: {near: 2, within: 0.001}}
  - {when: end, actor: dummy, health: 97}
  - {when: end, actor: runner, health: 96}
  - {event: external_velocity, actor: hero, vz: -3}
