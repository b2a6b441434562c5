#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/simulation.h"

namespace ghostrun {

// Decides how a value is written and compared.
enum class Measure : std::uint8_t { position, velocity, angle, flag, anim_state, amount };

// The words that stand for the values 0, 1 and so on. None for a measure that is written as a number.
std::span<const std::string_view> labels_of(Measure measure);
std::optional<double> value_of_label(std::string_view label, Measure measure);
// Its label, or else the number as a trace has it.
std::string cell_text(double value, Measure measure);

struct Probe {
  const ActorState& actor;
  Stance stance;
};

struct Column {
  std::string_view name;
  Measure measure = Measure::amount;
  bool (*applies_to)(const ActorConfig&) = nullptr;
  double (*read)(const Probe&) = nullptr;
};

// Every column after `tick`, `time` and `actor`, in the order of the CSV.
std::span<const Column> all_columns();
// An attribute, like any name that is not a column, is an amount.
Measure measure_of(std::string_view name);
// Names that mean something else in a trace or an expectation.
bool is_reserved_name(std::string_view name);

// The values that one actor has at every tick: the columns that apply to it, then its attributes.
class Layout {
 public:
  explicit Layout(const ActorConfig& actor);

  [[nodiscard]] const std::string& actor() const { return actor_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

  void sample(const Probe& probe, std::vector<double>& values) const;

 private:
  std::string actor_;
  std::vector<std::string> names_;
  std::vector<const Column*> columns_;
};

std::vector<Layout> layouts_of(const Model& model);

}  // namespace ghostrun
