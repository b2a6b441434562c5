description: A mesh level, up the ramp, over the broken bridge and down the stairs
tags: [level]
include: [_keep.yaml]
