description: A sweep takes the nearest enemies that it can see, and a blessing the caster and its friends
tags: [skill]
duration: 1
include: [../_range.yaml]
level:
  - {id: pillar, box: {size: [0.6, 3, 0.6]}, position: [-1, 1.5, 2]}
  - {id: grass, box: {size: [8, 3, 0.1]}, position: [0, 1.5, 1], layer: foliage}
relations: [{between: [heroes, traders], status: neutral}]
skills:
  sweep: {targeting_angle: 90, instant: {max_targets: 2, hit_delay: 0.1}, hit_height: 80, on_hit: [{damage: 20}]}
  bless:
    targeting: [self, auto]
    valid_targets: [friendly, object]
    targeting_angle: 360
    instant: {max_targets: 5}
    on_hit: [{heal: 5}]
actors:
  - {id: hero, skills: [sweep, bless], input: [{at: 0, cast: sweep}, {at: 0.1, cast: bless}]}
  - {id: near, faction: monsters, position: [2, 0, 2.1]}
  - {id: hidden, faction: monsters, position: [-2, 0, 4]}
  - {id: beside, faction: monsters, position: [3.2, 0, 3]}
  - {id: third, faction: monsters, position: [2, 0, 8]}
  - {id: trader, faction: traders, position: [0.6, 0, 3]}
  - {id: squire, faction: heroes, position: [0, 0, -3]}
  - {id: shrine, kind: object, position: [-4, 0, 0]}
expect:
  - {event: hit, skill: sweep, target: near, tick: 6, y: 1.6}
  - {event: hit, skill: sweep, target: dummy}
  - {event: hit, skill: sweep, count: 2}
  - {event: hit, skill: bless, count: 3}
