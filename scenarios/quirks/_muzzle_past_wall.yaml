tags: [quirks, skill]
duration: 0.2
include: [../_range.yaml]
level:
  - {id: pane, box: {size: [3, 3, 0.1]}, position: [0, 1.5, 0.75]}
skills:
  bolt: {projectile: {speed: 50, offset: [0, 1, 1]}}
actors:
  - {id: hero, skills: [bolt], input: [{at: 0, cast: bolt}]}
