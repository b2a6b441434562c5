# A walled courtyard with a flaw: the floor stops short of the north-east corner.
level:
  - {id: west_slab, box: {size: [15, 1, 20]}, position: [-2.5, -0.5, 0]}
  - {id: east_slab, box: {size: [5, 1, 17]}, position: [7.5, -0.5, -1.5]}
  - {id: pillar, box: {size: [2, 9, 2]}, position: [3, 4.5, 3]}
  - {id: north, box: {size: [22, 12, 1]}, position: [0, 4, 10.5]}
  - {id: south, box: {size: [22, 12, 1]}, position: [0, 4, -10.5]}
  - {id: east, box: {size: [1, 12, 22]}, position: [10.5, 4, 0]}
  - {id: west, box: {size: [1, 12, 22]}, position: [-10.5, 4, 0]}
actors:
  - id: hero
    kind: player
    position: [0, 0.08, 0]
    controller: {type: motor, movement: {max_forward_speed: 6, max_sideways_speed: 6, max_backwards_speed: 6}}
invariants: {min_y: -5}
