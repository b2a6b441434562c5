tags: [quirks, skill]
duration: 0.2
include: [../_range.yaml]
skills:
  bolt: {projectile: {speed: 150}}
actors:
  - {id: hero, skills: [bolt], input: [{at: 0, cast: bolt}]}
