description: A homing fireball burns a goblin that runs across the yard
tags: [skill]
duration: 2
include: [../_range.yaml]
skills:
  fireball:
    aim: selected
    targeting: selected
    max_distance: 30
    require: {mana: {min: 10}}
    projectile: {move: to_target, follow: true, speed: 20, socket: hand, create_delay: 0.2, prefabs: [flame]}
    on_activate: [{add: {mana: -10}}]
    on_hit: [{damage: 25}]
actors:
  - id: hero
    attributes: {mana: 15}
    sockets: {hand: [0.4, 1.4, 0.6]}
    skills: [fireball]
    input:
      - {at: 0, select: goblin, cast: fireball}
      - {at: 1, cast: fireball}
  - id: goblin
    faction: monsters
    position: [2, 0.08, 12]
    controller: {type: simple_motor}
    input: [{at: 0, for: 1, move: [1, 0]}]
expect:
  - {event: hit, target: goblin, count: 1}
  - {event: rejected, reason: require, tick: 76}
  - {when: end, actor: goblin, health: 75}
  - {when: end, actor: hero, mana: 5}
