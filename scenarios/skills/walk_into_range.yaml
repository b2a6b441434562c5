description: Each controller walks into range and strikes; a statue and a walled-in motor give up
tags: [skill]
duration: 2.6
include: [../_range.yaml]
level:
  - {id: wall, box: {size: [3, 3, 0.2]}, position: [0, 1.5, 9]}
skills:
  stab: {aim: selected, targeting: selected, max_distance: 2, must_face_target: true, on_hit: [{damage: 10}]}
anchors:
  - &stabs {faction: heroes, skills: [stab], input: [{at: 0, select: dummy, cast: stab}]}
actors:
  - {<<: *stabs, id: hero}
  - {<<: *stabs, id: motor, position: [6, 0.08, 5], controller: {type: motor}}
  - {<<: *stabs, id: simple, position: [-6, 0.08, 5], controller: {type: simple_motor}}
  - {<<: *stabs, id: ethan, position: [4, 0, 1], controller: {type: third_person}}
  - {<<: *stabs, id: walled, position: [0, 0.08, 11], controller: {type: simple_motor}}
expect:
  - {event: rejected, actor: hero, reason: unreachable, tick: 1}
  - {event: rejected, actor: walled, reason: unreachable, from: 1}
  - {event: hit, actor: motor, yaw: {near: 270, within: 5}}
  - {event: hit, actor: simple, yaw: {near: 90, within: 5}}
  - {when: end, actor: dummy, health: 70}
