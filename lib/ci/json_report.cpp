#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "ci/ci_reports.h"
#include "core/text.h"
#include "files/checkout.h"
#include "files/inert_json.h"
#include "files/json_file.h"
#include "files/quoting.h"
#include "trace/version.h"

namespace ghostrun {
namespace {

constexpr int kReportVersion = 1;

// A number or a truth as one, so that a script can subtract the two.
Json typed_value(const std::string& text, const Divergence& divergence) {
  if (divergence.field == "skill" || divergence.field == "digest") return text;
  if (text == "true" || text == "false") return text == "true";
  const std::optional<double> number = parse_number(text);
  return number ? Json::parse(exact_text(*number)) : Json(text);
}

Json goal_json(const GoalReport& goal) {
  Json json{{"id", goal.id}, {"status", name_of(goal.status)}, {"headline", goal.headline}, {"causes", goal.causes}};
  if (goal.seconds) json["seconds"] = *goal.seconds;
  if (goal.nearest) json["nearest"] = {goal.nearest->x, goal.nearest->y, goal.nearest->z};
  if (!goal.route.empty()) json["route"] = goal.route;
  return json;
}

Json case_json(const CaseReport& one) {
  Json json{{"name", one.name},
            {"status", name_of(one.status)},
            {"description", one.description},
            {"scenario", one.scenario},
            {"golden", one.golden}};
  if (!one.note.empty()) json["note"] = one.note;
  for (const GoalReport& goal : one.reach) json["reach"].push_back(goal_json(goal));
  if (one.status == CaseStatus::passed) return json;
  if (one.failed_goal)
    json.update({{"failed_goal", *one.failed_goal}, {"causes", one.causes}, {"code_changed", one.code_changed}});
  if (const std::optional<Divergence>& apart = one.divergence) {
    json["divergence"] = {{"tick", apart->tick ? Json(*apart->tick) : Json()},
                          {"actor", apart->actor},
                          {"field", apart->field},
                          {"expected", typed_value(apart->expected, *apart)},
                          {"actual", typed_value(apart->actual, *apart)}};
    if (!apart->collider.empty()) json["divergence"]["collider"] = apart->collider;
    json["causes"] = one.causes;
    json["code_changed"] = one.code_changed;
  }
  json.update({{"cause", one.cause},
               {"headline", one.headline},
               {"details", one.details},
               {"digest", one.digest},
               {"can_be_blessed", one.can_be_blessed},
               {"remarks", Json::array()}});
  for (const auto& [file, line, message] : one.remarks)
    json["remarks"].push_back({{"file", file}, {"line", line}, {"message", message}});
  return json;
}

template <class T>
void read_key(const Json& json, const char* key, T& value) {
  if (json.contains(key)) json.at(key).get_to(value);
}

// The library would cast any number, and that is undefined for one out of range.
unsigned read_count(const Json& number, const std::string& file) {
  if (number.is_number_unsigned() && number.get<double>() <= limits::kTicks) return number.get<unsigned>();
  throw InputError({file}, fmt::format("{:.40} is not a tick, a line or a shard", number.dump()),
                   "write it again with 'ghostrun check --json'");
}

template <class Status>
Status read_status(const Json& json, const std::string& file) {
  const std::string status = json.at("status").get<std::string>();
  constexpr auto kStatuses = names(Of<Status>{});
  const auto known = std::ranges::find(kStatuses, status);
  if (known == kStatuses.end())
    throw InputError({file}, fmt::format("'{}' is not a status", status),
                     "write it again with 'ghostrun check --json'");
  return static_cast<Status>(known - kStatuses.begin());
}

GoalReport read_goal(const Json& json, const std::string& file) {
  GoalReport goal{json.at("id").get<std::string>(), read_status<GoalStatus>(json, file)};
  read_key(json, "headline", goal.headline);
  read_key(json, "causes", goal.causes);
  read_key(json, "route", goal.route);
  if (json.contains("seconds")) goal.seconds = json.at("seconds").get<double>();
  if (!json.contains("nearest")) return goal;
  const auto [x, y, z] = json.at("nearest").get<std::array<double, 3>>();
  goal.nearest = {x, y, z};
  return goal;
}

CaseReport read_case(const Json& json, const std::string& file) {
  CaseReport one{json.at("name").get<std::string>(), read_status<CaseStatus>(json, file)};
  for (const Json& goal : json.value("reach", Json::array())) one.reach.push_back(read_goal(goal, file));
  if (json.contains("failed_goal")) one.failed_goal = json.at("failed_goal").get<std::string>();
  for (const auto& [key, text] : {std::pair{"description", &one.description},
                                  {"scenario", &one.scenario},
                                  {"golden", &one.golden},
                                  {"digest", &one.digest},
                                  {"cause", &one.cause},
                                  {"note", &one.note},
                                  {"headline", &one.headline}}) {
    read_key(json, key, *text);
  }
  read_key(json, "causes", one.causes);
  read_key(json, "code_changed", one.code_changed);
  read_key(json, "details", one.details);
  read_key(json, "can_be_blessed", one.can_be_blessed);
  for (const Json& remark : json.value("remarks", Json::array())) {
    one.remarks.push_back({remark.at("file").get<std::string>(), read_count(remark.at("line"), file),
                           remark.at("message").get<std::string>()});
  }
  if (!json.contains("divergence")) return one;
  const Json& apart = json.at("divergence");
  const auto text_of = [&](const char* key) {
    return apart.at(key).is_string() ? apart.at(key).get<std::string>() : apart.at(key).dump();
  };
  one.divergence = {apart.at("tick").is_null() ? std::nullopt : std::optional<Tick>(read_count(apart.at("tick"), file)),
                    text_of("actor"), text_of("field"), text_of("expected"), text_of("actual")};
  read_key(apart, "collider", one.divergence->collider);
  return one;
}

Report read_report(const Json& json, const std::string& file) {
  if (json.at("version").get<double>() != kReportVersion) {
    throw InputError({file}, fmt::format("this ghostrun reads report version {} only", kReportVersion),
                     "a newer ghostrun wrote it: upgrade this one");
  }
  Report report;
  for (const Json& one : json.at("scenarios").get_ref<const Json::array_t&>())
    report.cases.push_back(read_case(one, file));
  report.is_empty = json.value("is_empty", report.cases.empty());
  read_key(json, "orphans", report.orphans);
  read_key(json, "errors", report.errors);
  for (const Json& shard : json.value("missing_shards", Json::array()))
    report.missing_shards.push_back(read_count(shard, file));
  read_key(json, "suite", report.suite);
  read_key(json, "warnings", report.warnings);
  report.made_by = json.value("ghostrun", std::string(kFirstVersion));
  read_key(json, "sources", report.sources);
  read_key(json, "strict", report.strict);
  read_key(json, "set", report.overrides);
  read_key(json, "golden_folder", report.golden_folder);
  if (json.contains("shard"))
    report.shard = parse_shard(json.at("shard").at("index").dump() + '/' + json.at("shard").at("count").dump(), file);
  return report;
}

}  // namespace

std::string json_text(const Report& report) {
  Json json{
      {"version", kReportVersion}, {"passed", !report.has_failed() && !report.has_errors()}, {"suite", report.suite}};
  if (report.shard) {
    json.update({{"shard", {{"index", report.shard->index}, {"count", report.shard->count}}},
                 {"ghostrun", report.made_by},
                 {"sources", report.sources}});
  }
  json.update({{"strict", report.strict},
               {"set", report.overrides},
               {"golden_folder", report.golden_folder},
               {"is_empty", report.is_empty},
               {"missing_shards", report.missing_shards},
               {"orphans", report.orphans},
               {"errors", report.errors},
               {"warnings", report.warnings},
               {"scenarios", Json::array()}});
  for (const CaseReport& one : report.cases) json["scenarios"].push_back(case_json(one));
  return inert_text(json, 2) + '\n';
}

Report parse_report(std::string_view text, const std::string& file) {
  refuse_unfinished_checkout(text, file, "write it again with 'ghostrun check --json'");
  try {
    return read_report(parse_json_file<Json>(text, file), file);
  } catch (const Json::exception& error) {
    throw InputError({file}, "this is not a whole ghostrun report: " + reason_of(error),
                     "write it again with 'ghostrun check --json'");
  }
}

}  // namespace ghostrun
