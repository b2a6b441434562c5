description: Each of the nine aims finds its own target, though all but the first caster look away
tags: [skill]
duration: 0.2
include: [../_range.yaml]
anchors:
  - &dart {projectile: {speed: 60}, on_hit: [{damage: 10}]}
skills:
  actor_direction: {<<: *dart, aim: actor_direction}
  mouse_direction: {<<: *dart, aim: mouse_direction}
  selected_direction: {<<: *dart, aim: selected_direction}
  camera_forward: {<<: *dart, aim: camera_forward}
  camera_direction: {<<: *dart, aim: camera_direction}
  click_position: {<<: *dart, aim: click_position}
  selected: {<<: *dart, aim: selected}
  mouse_over: {<<: *dart, aim: mouse_over}
  crosshair: {<<: *dart, aim: crosshair}
actors:
  - id: c1
    faction: heroes
    position: [3, 0, 0]
    skills: [actor_direction]
    input: [{at: 0, cast: actor_direction}]
  - {id: t1, faction: monsters, position: [3, 0, 5]}
  - id: c2
    faction: heroes
    position: [6, 0, 0]
    yaw: 90
    skills: [mouse_direction]
    input: [{at: 0, cast: mouse_direction, mouse: [6, 0, 3]}]
  - {id: t2, faction: monsters, position: [6, 0, 5]}
  - id: c3
    faction: heroes
    position: [9, 0, 0]
    yaw: 90
    skills: [selected_direction]
    input: [{at: 0, cast: selected_direction, select: t3}]
  - {id: t3, faction: monsters, position: [9, 0, 5]}
  - id: c4
    faction: heroes
    position: [12, 0, 0]
    yaw: 90
    skills: [camera_forward]
    input: [{at: 0, cast: camera_forward, camera: {pitch: -5}}]
  - {id: t4, faction: monsters, position: [12, 0, 5]}
  - id: c5
    faction: heroes
    position: [15, 0, 0]
    yaw: 90
    skills: [camera_direction]
    input: [{at: 0, cast: camera_direction, camera: {pitch: 60}}]
  - {id: t5, faction: monsters, position: [15, 0, 5]}
  - id: c6
    faction: heroes
    position: [18, 0, 0]
    yaw: 90
    skills: [click_position]
    input: [{at: 0, cast: click_position, mouse: [18, 0, 6]}]
  - {id: t6, faction: monsters, position: [18, 0, 5]}
  - id: c7
    faction: heroes
    position: [21, 0, 0]
    yaw: 90
    skills: [selected]
    input: [{at: 0, cast: selected, select: t7}]
  - {id: t7, faction: monsters, position: [21, 0, 5]}
  - id: c8
    faction: heroes
    position: [24, 0, 0]
    yaw: 90
    skills: [mouse_over]
    input: [{at: 0, cast: mouse_over, hover: t8}]
  - {id: t8, faction: monsters, position: [24, 0, 5]}
  - id: c9
    faction: heroes
    position: [27, 0, 0]
    yaw: 90
    skills: [crosshair]
    input: [{at: 0, cast: crosshair, camera: {pitch: 5}}]
  - {id: t9, faction: monsters, position: [27, 0, 5]}
expect:
  - {event: hit, actor: c1, target: t1}
  - {event: hit, actor: c2, target: t2}
  - {event: hit, actor: c3, target: t3}
  - {event: hit, actor: c4, target: t4}
  - {event: hit, actor: c5, target: t5}
  - {event: hit, actor: c6, target: t6}
  - {event: hit, actor: c7, target: t7}
  - {event: hit, actor: c8, target: t8}
  - {event: hit, actor: c9, target: t9}
