#pragma once

#include "skills/arena.h"

// A projectile, from its creation to its end.
namespace ghostrun {

// Where a skill's projectiles start: in the caster's frame, and in the world.
Vec3 muzzle_offset(const Use& use);
Vec3 muzzle_of(const Use& use);

// It first moves in the next frame.
void launch(const Use& use, Projectile projectile);

// Once a tick, so that no collider moves through a projectile that is waiting for its frame.
void shove_projectiles(const Arena& arena);

// Once a frame.
void fly_projectiles(const Arena& arena);

}  // namespace ghostrun
