#include <gtest/gtest.h>

#include "support/oracle.h"
#include "support/played.h"

namespace ghostrun::test {
namespace {

World world_with(const std::string& colliders, Queries queries = Queries::exact, std::size_t actors = 0) {
  return {load("{duration: 1, level: [" + colliders + "]}").model->level(), std::vector<Capsule>(actors), queries};
}

Capsule random_capsule(Random& random) {
  const double radius = random.between(0.1, 0.7);
  const double height = 2 * radius + (random.below(5) == 0 ? 0 : random.between(0, 1.5));
  return {raised(random_point(random, 3), -height / 2), radius, height};
}

// The passes of a move are vertical or level, and those take their own paths through the code.
Vec3 random_heading(Random& random, const Capsule& capsule) {
  const Vec3 toward = random_point(random, 1.5) - raised(capsule.base, capsule.height / 2);
  const std::uint64_t kind = random.below(4);
  return unit_or(kind == 0 ? Vec3{0, toward.y, 0} : (kind == 1 ? horizontal(toward) : toward), kUp);
}

// Along a line, the distance to a convex shape is convex, so thirds can be cut away.
double least_gap_along(const Specimen& specimen, const Capsule& capsule, Vec3 travel) {
  const auto gap = [&](double share) { return specimen.gap_to(capsule.at(capsule.base + travel * share)); };
  double low = 0;
  double high = 1;
  for (int cut = 0; cut < 20; ++cut) {
    const double third = (high - low) / 3;
    if (gap(low + third) < gap(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return gap(low);
}

constexpr double kGjkAgreement = 1e-7;

TEST(QueryProperties, GapsAgreeWithBulletsGjk) {
  Random random{1};
  int inside = 0;
  for (int round = 0; round < 300; ++round) {
    const Specimen specimen = random_specimen(random, {}, 5);
    World world = world_with(specimen.yaml);
    for (int probe = 0; probe < 20; ++probe) {
      const Capsule capsule = random_capsule(random);
      const double expected = specimen.gap_to(capsule);
      const Contact contact = world.nearest_contact(capsule, 20, {}).value();
      if (expected + capsule.radius + specimen.radius > 1e-4) {
        ASSERT_NEAR(contact.gap, expected, kGjkAgreement) << specimen.yaml;
        continue;
      }
      ++inside;
      const Vec3 way_out = contact.normal * -contact.gap;
      ASSERT_GT(specimen.gap_to(capsule.at(capsule.base + way_out)), -kGjkAgreement) << specimen.yaml;
    }
  }
  EXPECT_GT(inside, 100);
}

TEST(QueryProperties, SweepsStopWhereBulletsGjkFindsTheFirstTouch) {
  Random random{2};
  int hits = 0;
  int misses = 0;
  for (int round = 0; round < 300; ++round) {
    const Specimen specimen = random_specimen(random, {}, 5);
    SCOPED_TRACE(specimen.yaml);
    World world = world_with(specimen.yaml);
    for (int probe = 0; probe < 12; ++probe) {
      const Capsule capsule = random_capsule(random);
      const Vec3 heading = random_heading(random, capsule);
      if (specimen.gap_to(capsule) < 1e-3) continue;
      const std::optional<Hit> hit = world.sweep(capsule, heading, 6, {});
      ++(hit ? hits : misses);
      ASSERT_GT(least_gap_along(specimen, capsule, heading * (hit ? hit->distance : 6)), -kGjkAgreement);
      if (!hit) continue;
      const Vec3 touching = capsule.base + heading * hit->distance;
      ASSERT_NEAR(specimen.gap_to(capsule.at(touching)), 0, kGjkAgreement);
      // Only along the true normal does the gap open as fast as the capsule moves.
      ASSERT_NEAR(specimen.gap_to(capsule.at(touching + hit->normal * 0.5)), 0.5, kGjkAgreement);
      ASSERT_NEAR(specimen.gap_to({hit->point + hit->normal * 0.5}), 0.5, kGjkAgreement);
    }
  }
  EXPECT_GT(hits, 800);
  EXPECT_GT(misses, 800);
}

TEST(QueryProperties, RaysStopOnTheSurfaceThatBulletsGjkFinds) {
  Random random{3};
  int hits = 0;
  for (int round = 0; round < 500; ++round) {
    const Specimen specimen = random_specimen(random, {}, 5);
    Vec3 within;
    for (const Vec3 point : specimen.points) within += point / static_cast<double>(specimen.points.size());
    const Vec3 origin = random_point(random, 8);
    if (specimen.gap_to({origin}) < 1e-3) continue;
    const std::optional<Hit> hit = world_with(specimen.yaml).ray(origin, unit_or(within - origin, kUp), 30, {});
    ASSERT_TRUE(hit) << specimen.yaml;
    ASSERT_LE(hit->distance, length(within - origin) + kGjkAgreement);
    ASSERT_LT(dot(hit->normal, within - origin), 0);
    ASSERT_NEAR(specimen.gap_to({hit->point + hit->normal}), 1, kGjkAgreement) << specimen.yaml;
    ++hits;
  }
  EXPECT_GT(hits, 400);
}

TEST(QueryProperties, TheCacheOfCandidatesNeverChangesAnAnswer) {
  Random random{4};
  std::string colliders;
  for (int count = 0; count < 60; ++count) colliders += random_specimen(random, random_point(random, 5), 3).yaml + ',';
  World cached = world_with(colliders, Queries::exact, 1);
  World uncached = world_with(colliders);
  Capsule capsule{{}, 0.4, 1.8};
  int hits = 0;
  for (int probe = 0; probe < 3000; ++probe) {
    capsule.base = capsule.base * 0.99 + random_point(random, 0.5);
    const Vec3 heading = random_heading(random, capsule);
    const Hit a = cached.sweep(capsule, heading, 0.7, {.self = cached.body_of(0)}).value_or(Hit{});
    const Hit b = uncached.sweep(capsule, heading, 0.7, {}).value_or(Hit{});
    ASSERT_EQ(std::tie(a.body, a.distance, a.point, a.normal, a.face_normal),
              std::tie(b.body, b.distance, b.point, b.normal, b.face_normal));
    hits += a.body != kNoBody ? 1 : 0;
  }
  EXPECT_GT(hits, 500);
}

TEST(QueryProperties, StockSweepsAreWithinCentimetresOfTheExactOnes) {
  Random random{5};
  int compared = 0;
  double worst = 0;
  for (int round = 0; round < 600; ++round) {
    const Specimen specimen = random_specimen(random, {}, 5);
    const Capsule capsule = random_capsule(random);
    const Vec3 heading = random_heading(random, capsule);
    const std::optional<Hit> exact = world_with(specimen.yaml).sweep(capsule, heading, 12, {});
    if (specimen.gap_to(capsule) < 0.1 || !exact || dot(exact->normal, heading) > -0.5) continue;
    const std::optional<Hit> stock = world_with(specimen.yaml, Queries::stock).sweep(capsule, heading, 12, {});
    ASSERT_TRUE(stock) << specimen.yaml;
    worst = std::max(worst, std::abs(stock->distance - exact->distance));
    ++compared;
  }
  EXPECT_GT(compared, 100);
  EXPECT_LT(worst, 0.03);
  EXPECT_GT(worst, 1e-6) << "these would be the exact queries again";
}

}  // namespace
}  // namespace ghostrun::test
