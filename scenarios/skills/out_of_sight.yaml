description: A wall hides a target from the crosshair, and shelters one that is selected
tags: [skill]
duration: 0.4
include: [../_range.yaml]
level:
  - {id: wall, box: {size: [2, 3, 0.2]}, position: [0, 1.5, 3]}
skills:
  snipe: {aim: crosshair, targeting: selected, execution_time: 0, cooldown: 0, on_hit: [{damage: 10}]}
  curse: {targeting: selected, execution_time: 0, cooldown: 0, on_hit: [{damage: 1}]}
actors:
  - id: hero
    skills: [snipe, curse]
    input:
      - {at: 0, cast: snipe}
      - {at: 0.1, select: dummy, cast: curse}
      - {at: 0.2, camera: {yaw: 90}, cast: snipe}
      - {at: 0.3, select: exposed, cast: curse}
  - {id: exposed, faction: monsters, position: [5, 0, 0]}
expect:
  - {event: rejected, skill: snipe, count: 1, to: 0.1}
  - {when: end, actor: dummy, health: 100}
  - {when: end, actor: exposed, health: 89}
