description: A wide, level lance pierces a row of enemies, passes a friend and ends on a wall, at 30 frames a second
tags: [skill]
duration: 0.6
include: [../_range.yaml]
frame_rate: 30
level:
  - {id: wall, box: {size: [6, 4, 1]}, position: [0, 2, 12.5]}
skills:
  lance:
    aim: camera_forward
    projectile: {speed: 30, ray_width: 0.4, destroy_on_hit: false, lock_y: true}
    on_hit: [{damage: 40}]
actors:
  - {id: hero, skills: [lance], input: [{at: 0, camera: {pitch: 20}, cast: lance}]}
  - {id: squire, faction: heroes, position: [0, 0, 2]}
  - {id: grazed, faction: monsters, position: [0.8, 0, 7]}
  - {id: missed, faction: monsters, position: [-1, 0, 9]}
expect:
  - {event: hit, count: 2}
  - {event: hit, target: grazed}
  - {event: fizzle, obstacle: true, y: 1, z: 12}
