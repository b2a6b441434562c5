#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "config/writer.h"
#include "files/csv.h"
#include "input/thinning.h"
#include "scenario/rewrite.h"
#include "support/played.h"
#include "support/project.h"
#include "trace/trace_text.h"
#include "yaml/look_alikes.h"
#include "yaml/packing.h"
#include "yaml/parse.h"

// The compact forms that large files are held in must say all that the plain ones do.
namespace ghostrun::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

NodePtr parsed(const std::string& text) {
  Diagnostics tolerated;
  return parse_yaml(std::make_shared<const Source>("a.yaml", "", text), tolerated);
}

std::string with_places(const Node& node) {
  std::string text = fmt::format("{}:{} {} {} {};", node.line, node.byte, node.described(), node.is_text, node.text);
  for (const NodePtr& key : node.keys) text += with_places(*key);
  for (const NodePtr& item : node.items) text += with_places(*item);
  return text;
}

TEST(Packing, KeepsEveryValueAndItsPlace) {
  const NodePtr root =
      parsed(fmt::format("a: &early [1, '2']\n{}b:\n  id: wall\n  none:\n  old: *early\n  empty: {{}}\n"
                         "  long: [{}, {{id: inner}}]\n",
                         std::string(300, '\n'), std::string(20'000, 'x')));
  const NodePtr map = root->find("b");
  const NodePtr small = packed(map, map->source);
  EXPECT_TRUE(small->items.empty());
  EXPECT_EQ(with_places(*unpacked(small)), with_places(*map));
  EXPECT_EQ(flow_text(*small), flow_text(*map));
  EXPECT_EQ(small->id(), "wall");
  EXPECT_EQ(small->find("old")->items[1]->where().line, 1U);
  EXPECT_EQ(small->find("wall"), nullptr);
  EXPECT_EQ(packed(parsed("{box: {id: inner}}"))->id(), "");
}

TEST(LookAlikes, EachIsWhatYamlCppMakesOfIt) {
  LookAlikeParser parser("a.yaml");
  for (const char* outline :
       {"a: {x: @, y: @}\nb:\n- @\n- Cube (@)", "@: a\n@: b\n1@: c", "a: @ # @\nb: '@'", "a: |2\n   @\n  -@\nb: @",
        "a: &n@ [@]\nb: @", "a: \"\\u0041@\"", "a: @e-@.@.x-@", "- @\n- - @\n- -@", "a: [@, @", "a: @\n  b: @"}) {
    for (const std::array<const char*, 2> numbers : {std::array{"0", "0"}, {"-1.5e-7", "20"}, {"007", "-0.25"}}) {
      std::string text = outline;
      for (std::size_t next = 0; text.find('@') != std::string::npos; ++next)
        text.replace(text.find('@'), 1, numbers.at(next % 2));
      const auto outcome = [](const auto& parse) -> std::string {
        try {
          return flow_text(*parse());
        } catch (const InputError& error) {
          return fmt::format("{} at {}", error.what(), error.diagnostics().front().where.column);
        }
      };
      EXPECT_EQ(outcome([&] { return parser.parse(text); }), outcome([&] { return parsed(text); })) << text;
    }
  }
}

TEST(CsvRow, FollowsRfc4180AndDropsBlanks) {
  const auto cells_of = [](std::string_view text, char delimiter = ',') {
    CellStore store;
    if (!take_csv_row(text, delimiter, store)) return std::vector<std::string>{"refused"};
    std::vector<std::string> cells;
    for (std::size_t index = 0; index < store.size(); ++index) cells.emplace_back(store[index]);
    cells.emplace_back(text);
    return cells;
  };
  EXPECT_THAT(cells_of(" a , \"b,\"\"c\"\"\nd\" ,,\r\nnext"), ElementsAre("a", "b,\"c\"\nd", "", "", "next"));
  EXPECT_THAT(cells_of("\t\"\"\t1,5", '\t'), ElementsAre("", "", "1,5", ""));
  for (const char* wrong : {"a\"b", "\"a\"b", "\"a", "\"a\"\""}) EXPECT_THAT(cells_of(wrong), ElementsAre("refused"));
}

InputItem any_logged_item(Random& random, double at) {
  const double value = random.between(-1, 1);
  InputItem item{.at = at};
  switch (random.below(9)) {
    case 0: item.camera = Camera{value}; break;
    case 1: item.yaw = value; break;
    case 2: item.look = Vec2{value}; break;
    case 3: item.move_to = Itinerary(Vec3{value}); break;
    case 4: item.mouse = Vec3{value}; break;
    case 5: item.control = value > 0; break;
    case 6: item = {.at = at, .lasts = std::abs(value) / 20, .buttons = ButtonChanges::only(Button::jump, true)}; break;
    default: item.move = Vec2{value};
  }
  return item;
}

TEST(Thinning, LeavesEveryStepItsInput) {
  Random random{5};
  std::vector<InputItem> all;
  std::vector<InputItem> thinned;
  std::vector<InputItem> own;
  for (int frame = 0; frame < 3000; ++frame) {
    for (std::uint64_t count = random.below(5); count > 0; --count)
      append_thinned(all.emplace_back(any_logged_item(random, frame / 144.0)), 50, thinned);
    if (random.below(9) == 0) own.push_back(any_logged_item(random, (frame + 0.5) / 144));
  }
  EXPECT_LT(thinned.size(), all.size() * 2 / 3);
  const ActorIndices actors;
  const Timeline whole(own, 50, {actors}, all);
  const Timeline thin(own, 50, {actors}, thinned);
  for (Tick tick = 0; tick < 1100; ++tick) {
    const auto [held, once] = whole.at(tick).input;
    const Input other = thin.at(tick).input;
    ASSERT_TRUE(once == other.once && held.move == other.held.move && held.camera == other.held.camera &&
                held.buttons == other.held.buttons && held.control == other.held.control &&
                held.mouse == other.held.mouse && held.look == other.held.look)
        << tick;
  }
}

TEST(ReplaySave, HasOneInputAStepHoweverManyFramesThereWere) {
  const Project project;
  std::string log = "time,move_x,move_y,yaw,camera_yaw\n";
  for (int frame = 1; frame <= 144; ++frame)
    log += fmt::format("{},{},1,{},{}\n", frame / 144.0, frame / 200.0, frame, 2 * frame);
  project.write("log.csv", log);
  project.write("yard.yaml", kYard);
  const Reply replayed = project.ghostrun("replay log.csv --scenario yard.yaml --save saved.yaml --format hash");
  EXPECT_EQ(project.ghostrun("run saved.yaml --format hash").out, replayed.out);
  EXPECT_EQ(load_file(project.path("saved.yaml")).config.actors[0].input.size(), 50U);
}

TEST(Unreadable, NoScenarioIsWrittenThatIsPastALimit) {
  const auto refusal_of = [](const NodePtr& tree) -> std::string {
    try {
      return scenario_text(tree, "a.yaml").substr(0, 0);
    } catch (const InputError& error) {
      return error.what();
    }
  };
  const NodePtr stairs = parsed("{stairs: {width: 1, steps: 10000, rise: 1, run: 1}}");
  EXPECT_EQ(refusal_of(map_of({{"level", list_of(std::vector(50, stairs))}})), "");
  EXPECT_THAT(refusal_of(map_of({{"level", list_of(std::vector(51, stairs))}})),
              HasSubstr("not written, since it could not be read: 'level' passes the limit"));
  EXPECT_THAT(refusal_of(map_of({{"description", Writer::write(std::string(limits::kScenarioBytes, 'a'))}})),
              HasSubstr("limit of 64 MiB"));
}

TEST(Unreadable, NorIsATrace) {
  const Trace trace{.tick_rate = 50, .settings = {{"description", std::string(limits::kLines, '\n')}}};
  EXPECT_THROW(trace_text(trace), InputError);
}

}  // namespace
}  // namespace ghostrun::test
