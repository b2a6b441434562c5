description: Across a heightfield written in the file, and on to one from a 16-bit RAW
tags: [level]
duration: 4
level:
  - id: meadow
    position: [-4, 0, -2]
    heightfield:
      size: [8, 1, 9]
      heights:
        - [0, 0, 0]
        - [0, 0, 0]
        - [0.5, 1, 0.2]
        - [0, 0, 0]
  - {id: dunes, position: [-4, 0, 7], heightfield: {file: assets/dunes.raw, size: [8, 1.5, 16]}}
actors:
  - id: hero
    position: [0, 0.08, 0]
    controller: {type: motor, movement: {max_forward_speed: 5}}
    input:
      - {at: 0, move: [0, 1]}
expect:
  - {when: sometime, actor: hero, z: {near: 4, within: 0.1}, y: {near: 1.08, within: 0.02}}
  - {when: sometime, actor: hero, z: {near: 15, within: 0.1}, y: {near: 1.58, within: 0.02}}
  - {when: always, actor: hero, grounded: true}
