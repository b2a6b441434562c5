tags: [quirks, skill]
duration: 0.2
include: [../_range.yaml]
skills:
  bolt: {projectile: {speed: 300}}
actors:
  - {id: hero, skills: [bolt], input: [{at: 0, cast: bolt}]}
  - {id: squire, faction: heroes, position: [0, 0, 3]}
