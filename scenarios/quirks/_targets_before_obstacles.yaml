tags: [quirks, skill]
duration: 0.2
include: [../_range.yaml]
level:
  - {id: pane, box: {size: [3, 3, 0.1]}, position: [0, 1.5, 4.05]}
skills:
  bolt: {projectile: {speed: 150}}
actors:
  - {id: hero, skills: [bolt], input: [{at: 0, cast: bolt}]}
