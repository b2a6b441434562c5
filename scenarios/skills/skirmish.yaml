description: Three heroes fight three monsters in a crater, with every controller and most kinds of skill
tags: [skill]
duration: 6
frame_rate: 60
include: [_crater.yaml]
invariants: {min_y: -1}
level:
  - {id: rock, sphere: {radius: 1.5}, position: [-3, 0.3, 1]}
anchors:
  - &repeats {auto_queue: true, aim: selected, must_face_target: true, execution_time: 0.3, cooldown: 0.5}
skills:
  cleave:
    <<: *repeats
    max_distance: 2
    secondary: {max_targets: 2}
    on_hit: [{damage: 30, knockback: 5}]
    on_secondary_hit: [{damage: 10}]
  arrows:
    <<: *repeats
    max_distance: 14
    targeting_angle: 10
    projectile: {move: angled, count: 2, random_angle: true, speed: 45, fizzle_distance: 16, offset: [0, 1.3, 0.5]}
    on_hit: [{damage: 8}]
  hex:
    <<: *repeats
    max_distance: 18
    must_face_target: false
    require: {mana: {min: 10}}
    projectile: {move: to_target, follow: true, speed: 25, ray_width: 0.1, offset: [0, 1.8, 0]}
    on_activate: [{add: {mana: -10}}]
    on_hit: [{damage: 15}]
  mend:
    activation: passive
    pulse: 1.5
    valid_targets: [friendly]
    targeting_angle: 360
    on_hit: [{heal: 5}]
actors:
  - id: knight
    kind: player
    health: 160
    faction: heroes
    position: [1, 1.5, -8]
    controller: {type: third_person}
    skills: [cleave]
    input: [{at: 0.5, select: brute, cast: cleave}, {at: 4.8, select: shaman, cast: cleave}]
  - id: archer
    faction: heroes
    position: [6, 2.2, -9]
    controller: {type: motor}
    skills: [arrows]
    input: [{at: 0.5, select: brute, cast: arrows}, {at: 3, select: imp, cast: arrows}]
  - {id: totem, faction: heroes, position: [-3, 0.7, -6], skills: [mend]}
  - id: brute
    faction: monsters
    position: [2, 1.5, 8]
    controller: {type: simple_motor, speed: 4}
    skills: [cleave]
    input: [{at: 0.5, select: knight, cast: cleave}]
  - id: imp
    faction: monsters
    health: 30
    position: [8, 2, 6]
    controller: {type: motor}
    skills: [arrows]
    input: [{at: 0.5, select: archer, cast: arrows}]
  - id: shaman
    faction: monsters
    position: [-5, 1.2, 7]
    attributes: {mana: 40}
    skills: [hex]
    input: [{at: 0.5, select: knight, cast: hex}]
expect:
  - {event: death, actor: brute}
  - {event: rejected, actor: shaman, reason: require}
