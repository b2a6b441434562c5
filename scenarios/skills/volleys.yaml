description: An even fan, a random one, and seekers that share out two targets or scatter where there are none
tags: [skill]
duration: 1
include: [../_range.yaml]
skills:
  fan:
    targeting_angle: 60
    projectile: {move: angled, count: 3, speed: 40, between_delay: 0.1, fizzle_distance: 8, prefabs: [red, blue]}
  spray: {projectile: {move: angled, count: 3, random_angle: true, speed: 40, max_live_time: 0.2}}
  seekers: {hit_height: 75, projectile: {move: to_target, count: 3, speed: 40, fizzle_distance: 6}}
actors:
  - {id: hero, skills: [fan, seekers], input: [{at: 0, cast: fan}, {at: 0.1, cast: seekers}]}
  - {id: second, faction: monsters, position: [2, 0, 8]}
  - {id: sprayer, position: [20, 0, 0], skills: [spray, seekers], input: [{at: 0, cast: spray}, {at: 0.1, cast: seekers}]}
expect:
  - {event: hit, skill: fan, count: 1}
  - {event: fizzle, skill: fan, x: {near: 4, within: 0.001}}
  - {event: fizzle, skill: spray, tick: 11, count: 3}
  - {event: hit, skill: seekers, target: dummy, count: 2}
  - {event: hit, skill: seekers, target: second, count: 1}
  - {event: fizzle, actor: sprayer, skill: seekers, count: 3}
