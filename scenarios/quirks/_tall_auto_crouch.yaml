tags: [quirks]
duration: 1
include: [../_ethan.yaml]
level:
  - {id: roof, box: {size: [4, 0.2, 4]}, position: [0, 1.8, 0]}
