description: It turns to where the stick points from the camera, and then walks to a mark
tags: [third_person]
include: [../_ethan.yaml]
duration: 6
actors:
  - id: hero
    input:
      - {at: 0, for: 2, move: [0, 1], camera: {yaw: 90}}
      - {at: 2, move_to: [4, 0, -4]}
expect:
  # A quarter turn, in radians, at 180 degrees a second for each.
  - {when: 0.02, actor: hero, yaw: {near: 5.655, within: 0.001}}
  - {when: 2, actor: hero, yaw: {near: 90, within: 0.01}}
  - {when: end, actor: hero, x: {near: 4, within: 0.25}, z: {near: -4, within: 0.25}, speed: {max: 0.01}}
