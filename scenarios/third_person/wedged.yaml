description: Held between two cliffs it stands, and walks along the crease but not up a side
tags: [third_person]
duration: 2.5
level:
  # Sheets of 60 degrees that cross on the Z axis.
  - {id: right, box: {size: [10, 0, 40]}, rotation: [0, 0, 60]}
  - {id: left, box: {size: [10, 0, 40]}, rotation: [0, 0, -60]}
actors:
  - {id: hero, position: [0.1, 1, 0], controller: {type: third_person}, input: [{at: 1, move: [0.5, 1]}]}
expect:
  # 0.3 / cos 60 - 0.3
  - {when: always, from: 1, actor: hero, y: {near: 0.3, within: 0.01}, grounded: true}
  - {when: end, actor: hero, z: {min: 3}}
