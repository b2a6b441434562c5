#include "search/sweep.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.h"
#include "files/quoting.h"
#include "run/parallel.h"
#include "search/route_search.h"

namespace ghostrun {
namespace {

// At each separator that is outside brackets and quotes.
std::vector<std::string> split_outside(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  int depth = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view token = text.substr(at, text[at] == '"' ? quoted_length(text.substr(at)) : 1);
    depth += (token == "[" || token == "{" ? 1 : 0) - (token == "]" || token == "}" ? 1 : 0);
    depth == 0 && token.front() == separator ? void(parts.emplace_back()) : void(parts.back().append(token));
    at += token.size();
  }
  for (std::string& part : parts) part = std::string(trimmed(part));
  return parts;
}

[[noreturn]] void refuse_variation(const std::string& argument, const std::string& fault) {
  throw InputError({"--vary"}, fmt::format("'{}' {}", argument, fault), "write PATH=FROM:TO:STEP or PATH=A,B,C");
}

std::vector<std::string> range_values(double from, double to, double step, const std::string& argument) {
  if (step == 0 || (step < 0 && to > from)) refuse_variation(argument, "has a step that never gets there");
  const double steps = std::ceil(std::abs((to - from) / step) - 1e-9);
  if (!(steps < static_cast<double>(limits::kSweepRuns)))
    refuse_variation(argument, fmt::format("makes more than the limit of {} runs", limits::kSweepRuns));
  std::vector<std::string> values;
  values.reserve(static_cast<std::size_t>(std::max(steps, 0.0)) + 1);
  // Rounded, so that three steps of 0.1 are the 0.3 that `--set` would be given.
  for (int index = 0; index < steps; ++index)
    values.push_back(rounded_text(from + index * std::copysign(step, to - from), 12));
  values.push_back(exact_text(to));
  return values;
}

class Figures final : public Observer {
 public:
  Figures(const Scenario& scenario, ActorIndex actor, SweepRow& row)
      : actor_(actor), layout_(*scenario.model, actor), row_(row) {
    if (!scenario.model->actors()[actor].traits().is_bare) row_.jumps = 0;
  }

  void observe(const Moment& moment) override {
    const std::vector<double>& values = moment.values[actor_];
    row_.position = {values[0], values[1], values[2]};
    row_.apex = moment.tick == 0 ? values[1] : std::max(row_.apex, values[1]);
    row_.health = values[*health_];
    if (grounded_ && moment.tick > 0 && values[*grounded_] == 0) ++air_ticks;
    for (const Event& event : moment.events) {
      if (row_.jumps && event.kind == EventKind::jump && event.actor == actor_) ++*row_.jumps;
    }
  }

  Tick air_ticks = 0;

 private:
  ActorIndex actor_;
  Layout layout_;
  std::optional<std::size_t> grounded_ = layout_.find("grounded");
  std::optional<std::size_t> health_ = layout_.find("health");
  SweepRow& row_;
};

class Fates final : public Observer {
 public:
  explicit Fates(std::vector<Fate>& fates) : fates_(fates) {}

  void observe(const Moment& moment) override {
    const Model& model = moment.simulation->model();
    for (std::size_t actor = fates_.size(); actor < model.actors().size(); ++actor)
      fates_.push_back({model.actors()[actor].id});
    for (std::size_t actor = 0; actor < fates_.size(); ++actor) {
      const Fighter& fighter = moment.simulation->state().combat.fighters[actor];
      fates_[actor].health = fighter.health;
      if (!fighter.is_alive() && !fates_[actor].died_at)
        fates_[actor].died_at = time_of(moment.tick, model.rules().tick_rate);
    }
  }

 private:
  std::vector<Fate>& fates_;
};

// Each is searched for anew, since a golden's route is for one combination only.
std::string first_failed_goal(const Scenario& scenario) {
  for (const GoalConfig& goal : scenario.config.reach) {
    const RouteOptions options{.budget = static_cast<Tick>(goal.ticks), .seed = scenario.config.rules.seed};
    if (find_route(scenario, goal, options).found.has_value() != goal.possible)
      return goal.id + (goal.possible ? " is lost: no route was found" : " should be impossible, and has a route");
  }
  return {};
}

SweepRow play_row(const SweepOptions& options, const std::string& text, std::size_t index, LoadContext& context) {
  SweepRow row;
  row.values.resize(options.variations.size());
  for (std::size_t place = row.values.size(); place-- > 0;) {
    const std::vector<std::string>& values = options.variations[place].values;
    row.values[place] = values[index % values.size()];
    index /= values.size();
  }
  std::vector<std::string> overrides = options.overrides;
  for (std::size_t place = 0; const Variation& variation : options.variations)
    overrides.push_back(variation.path + '=' + row.values[place++]);
  try {
    const Scenario scenario = load_scenario_text(text, options.scenario, overrides, context);
    row.failed_goal = first_failed_goal(scenario);
    if (!options.over.empty()) {
      Fates fates(row.fates);
      row.outcome = run(scenario, {&fates});
      if (!options.actor.empty())
        row.fates = {row.fates[choose_actor(scenario.config, options.actor, options.scenario)]};
      return row;
    }
    Figures figures(scenario, choose_actor(scenario.config, options.actor, options.scenario), row);
    row.outcome = run(scenario, {&figures});
    row.air_time = time_of(figures.air_ticks, scenario.config.rules.tick_rate);
  } catch (const InputError& error) {
    row.errors = error.diagnostics();
  }
  return row;
}

}  // namespace

Variation parse_variation(const std::string& argument) {
  const std::string path = split_outside(argument, '=').front();
  const std::size_t equals = argument.find('=', path.size());
  if (path.empty() || equals == std::string::npos) refuse_variation(argument, "is not PATH=VALUES");
  const std::string_view values = std::string_view(argument).substr(equals + 1);
  const std::vector<std::string> range = split_outside(values, ':');
  if (range.size() == 1) {
    Variation list{path, split_outside(values, ',')};
    if (std::ranges::count(list.values, "") > 0) refuse_variation(argument, "has an empty value");
    return list;
  }
  if (range.size() != 3 ||
      !std::ranges::all_of(range, [](const std::string& part) { return parse_number(part).has_value(); }))
    refuse_variation(argument, "is not a range of three numbers");
  return {path, range_values(*parse_number(range[0]), *parse_number(range[1]), *parse_number(range[2]), argument)};
}

std::vector<SweepRow> sweep(const SweepOptions& options, LoadContext& context, const Progress& progress) {
  std::size_t count = 1;
  std::set<std::string> paths;
  for (const Variation& variation : options.variations) {
    count *= variation.values.size();
    if (count > limits::kSweepRuns)
      throw InputError({"--vary"}, fmt::format("the sweep makes more than the limit of {} runs", limits::kSweepRuns),
                       "take longer steps");
    if (!paths.insert(variation.path).second) refuse_variation(variation.path, "is varied twice");
  }
  for (const std::string& path : options.over) {
    if (!paths.contains(path))
      throw InputError({"--over"}, fmt::format("'{}' is not varied", path),
                       fmt::format("add such as --vary {}=1:100:1", path));
  }
  const std::string text = read_scenario_text(options.scenario);
  std::vector<SweepRow> rows(count);
  for_each_with_progress(count, options.jobs, progress,
                         [&](std::size_t index) { rows[index] = play_row(options, text, index, context); });
  if (std::ranges::none_of(rows, [](const SweepRow& row) { return row.errors.empty(); }))
    throw InputError(rows.front().errors);
  return rows;
}

}  // namespace ghostrun
