description: A pusher slides the hero along a slanting wall
tags: [platforms]
include: [../_yard.yaml]
duration: 1.5
level:
  - {id: pusher, box: {size: [20, 3, 0]}, position: [0, 1.5, -1], motion: {velocity: [0, 0, 3]}}
  # The plane z = x + 2.
  - {id: wall, box: {size: [20, 3, 0]}, position: [0, 1.5, 2], rotation: [0, -45, 0]}
expect:
  # The pusher ends at 3.5, and the hero is between its radius and its skin from both.
  - {when: end, actor: hero, z: {min: 4, max: 4.081}, x: {min: 2.7, max: 2.91}}
