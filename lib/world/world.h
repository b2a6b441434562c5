#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/event.h"
#include "core/inlining.h"
#include "world/broadphase.h"
#include "world/candidates.h"
#include "world/filter.h"
#include "world/fixed_cache.h"
#include "world/geometry.h"
#include "world/level.h"
#include "world/narrowphase.h"

namespace ghostrun {

class StockQueries;

enum class Queries : std::uint8_t { exact, stock };

constexpr auto names(Of<Queries> /*tag*/) { return std::array{"exact", "stock"}; }

// A level at one moment, with the actors in it. An answer depends on the poses alone, never on what was asked before:
// all else in here is a cache. One thread at a time.
class World {
 public:
  // `actors` says where they start, so that the tree that holds them starts balanced.
  World(std::shared_ptr<const Level> level, std::span<const Capsule> actors, Queries queries);
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Poses the moving colliders for the end of a step, and remembers where they were at its start.
  void pose_colliders(double step_start, double step_end);
  // After that, for a motion whose own clock differs.
  void pose_collider(BodyId body, double step_start, double step_end);
  // Takes on which colliders are disabled, placed or reshaped. It costs as much as those lists are long, however large
  // the level.
  void apply(const LevelState& state);
  void place_actor(ActorIndex actor, const Capsule& capsule, double yaw);
  // No query finds it until it is placed again. It keeps its last pose.
  void remove_actor(ActorIndex actor);

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] BodyId body_of(ActorIndex actor) const { return first_actor_ + actor; }
  [[nodiscard]] bool is_actor(BodyId body) const { return body >= first_actor_; }
  [[nodiscard]] ActorIndex actor_of(BodyId body) const { return body - first_actor_; }
  [[nodiscard]] const Capsule& capsule_of(ActorIndex actor) const { return actors_[actor].capsule; }
  [[nodiscard]] double yaw_of(ActorIndex actor) const { return actors_[actor].yaw; }
  [[nodiscard]] bool is_fixed(BodyId body) const { return body < first_actor_ && !colliders_[body].moves; }
  [[nodiscard]] bool has_movers() const { return has_movers_; }
  // False for a collider that is disabled, and for an actor that was removed.
  [[nodiscard]] bool is_present(BodyId body) const {
    return body < first_actor_ ? colliders_[body].is_enabled : actors_[body - first_actor_].is_present;
  }
  [[nodiscard]] BodyId owner_of(BodyId body) const { return body < first_actor_ ? colliders_[body].owner : kNoBody; }
  [[nodiscard]] Pose pose_of(BodyId body) const;
  // At the start of the step. An actor has only its present pose.
  [[nodiscard]] Pose earlier_pose_of(BodyId body) const;
  // Where a point would be now, had it been fixed to the body since the start of the step.
  [[nodiscard]] Vec3 carried_by(BodyId body, Vec3 point) const {
    return to_world(pose_of(body), to_local(earlier_pose_of(body), point));
  }

  // `direction` has length 1.
  std::optional<Hit> sweep(const Capsule& capsule, const Vec3& direction, double distance, const Filter& filter);
  std::optional<Hit> ray(Vec3 origin, Vec3 direction, double distance, const Filter& filter) {
    return sweep({origin}, direction, distance, filter);
  }
  // The contact with the least gap, if that is at most `reach`.
  std::optional<Contact> nearest_contact(const Capsule& capsule, double reach, const Filter& filter);

  // The same with a reach of `kTouch`, for a filter that sets only `self` and perhaps `ignored`.
  std::optional<Contact> touching(const Capsule& capsule, const Filter& filter) {
    // One step ends with this question and the next begins with it, and the fixed colliders' answer can't have changed.
    const bool is_clear_of_fixed = actors_[filter.self - first_actor_].fixed.clear_capsule == capsule;
    if (is_clear_of_fixed && has_one_moving_body_) return std::nullopt;
    return find_touch(capsule, filter, !is_clear_of_fixed);
  }

  // The faces, rounds and solids of one body that meet `region`. They last until the next query.
  const Candidates& pieces_of(BodyId body, const Bounds& region);

  // How deep a capsule gets in a moving collider on its way from `from` to `to`, between the two ends of this step.
  // Nothing where they never meet, or close too slowly to meet unseen at both ends.
  std::optional<double> depth_in_passing(BodyId mover, const Capsule& from, Vec3 to);
  // Moving colliders that may have come near at any moment of this step, in file order. It lasts until the next call.
  std::span<const BodyId> movers_passing(const Bounds& region, BodyId asker);

  // These three answer in file order, and the answer lasts until one is called again. What `asker` carries is left out.
  std::span<const ActorIndex> actors_near(const Bounds& region);
  std::span<const BodyId> triggers_near(const Bounds& region, BodyId asker = kNoBody);
  // Solid colliders whose travel in this step came near.
  std::span<const BodyId> movers_near(const Bounds& region, BodyId asker = kNoBody);

 private:
  struct Mover {
    BodyId body = kNoBody;
    std::size_t entry = 0;  // In `moving_`.
    bool is_placed = false;
    double step_start = 0;  // By its motion's clock.
    double step_end = 0;
    Pose earlier;
    Pose now;
    double farthest = 0;  // That any point of it can have gone in the step.
    Bounds travel;        // Holds it at both ends of the step.
    Bounds passage;       // And all the way between, however it turns.
  };
  struct Actor {
    Capsule capsule;
    double yaw = 0;
    bool is_present = true;
    FixedCache fixed;
  };

  [[nodiscard]] const Mover& mover(BodyId body) const { return movers_[colliders_[body].mover]; }
  Mover& add_mover(BodyId body);
  void set_poses(Mover& moved, const Pose& earlier, const Pose& now, double farthest);
  [[nodiscard]] Pose pose_between(const Mover& moved, double share) const;
  void apply_reshaped(std::span<const Reshaped> reshaped);
  void apply_disabled(std::span<const BodyId> disabled);
  void apply_placed(std::span<const Placement> placed);
  void forget_fixed();
  std::optional<Contact> find_touch(const Capsule& capsule, const Filter& filter, bool with_fixed);
  Narrowphase::Sources gather(const Bounds& region, const Filter& filter, bool with_fixed = true);
  void move_entry(std::size_t index, const Bounds& bounds);
  std::span<const BodyId> find_moving(const Bounds& region);
  [[GHOSTRUN_NOINLINE]] void gather_moving(const Bounds& region, const Filter& filter);
  void gather_body(BodyId body);
  void gather_parts(const Collider& collider, const Pose& pose);
  std::span<const BodyId> keep_colliders(const Bounds& region, bool triggers, BodyId asker);

  std::shared_ptr<const Level> level_;
  std::shared_ptr<const Level> built_level_ = level_;
  std::shared_ptr<Level> own_level_;  // A copy, once a collider has been reshaped. `level_` is then this one.
  BodyId first_actor_;
  std::vector<ColliderStatus> colliders_;  // Never resized, since the caches point into it.
  std::vector<BodyId> disabled_;
  std::vector<BodyId> placed_;
  std::vector<Reshaped> reshaped_;
  std::vector<Mover> movers_;  // Those with a motion, and then any that was ever placed.
  bool has_movers_ = false;
  std::vector<Actor> actors_;
  Broadphase moving_;  // Colliders with a motion, then actors, then the other movers.
  bool has_one_moving_body_ = false;
  std::unique_ptr<StockQueries> stock_;

  Narrowphase narrowphase_;
  FixedCache unowned_fixed_;
  Candidates moving_nearby_;
  Bounds searched_;  // Since `moving_` last changed. All that it has there is in `found_`.
  std::vector<BodyId> found_;
  std::vector<BodyId> listed_;
  std::vector<BodyId> passing_;
};

}  // namespace ghostrun
