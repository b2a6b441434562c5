#include <fmt/format.h>

#include "scripts/native_calls.h"

namespace ghostrun::interop {
namespace {

double sine_and_cosine(double degrees, double* cosine) {
  const SinCos both = sin_cos(degrees);
  *cosine = both.cos;
  return both.sin;
}

// A fatal one is the running class, what is missing, a message and its help, on four lines.
void note(Context& context, NoteKind kind, Int actor, Int file, Int line, const char* words) {
  std::string text = words;
  const bool has_site = file >= 0 && line > 0;
  if (kind == NoteKind::fatal) {
    const auto take_line = [&] {
      std::string first = text.substr(0, text.find('\n'));
      text.erase(0, first.size() + 1);
      return first;
    };
    const std::array<std::string, 3> lines{take_line(), take_line(), take_line()};
    const Tick tick = context.host.state().tick;
    throw ScriptHalt{
        {context.program.locate(number(file), number(line)),
         fmt::format("{}, {}", tick > 0 ? fmt::format("at tick {}", tick) : "at the start", lines[2]), text},
        lines[0],
        lines[1]};
  }
  context.host.add_note({static_cast<Note::Kind>(kind), actor >= 0 ? Target(number(actor)) : std::nullopt,
                         has_site ? fmt::format("{}:{}", context.program.files[number(file)].path, line) : "", text});
}

Int bits_of(ButtonSet buttons) {
  unsigned bits = 0;
  for (const Button button : kButtons) bits |= buttons.has(button) ? 1U << static_cast<unsigned>(button) : 0;
  return static_cast<Int>(bits);
}

void read_input(Context& context, Int actor, ActorInput* out) {
  const BehaviourInput& input = context.host.input_of(number(actor));
  *out = {input.move,
          input.look,
          input.camera.yaw,
          input.camera.pitch,
          {},
          bits_of(input.held.buttons),
          bits_of(input.pressed.buttons)};
  constexpr std::size_t kWord = 64;
  static_assert(KeySet().size() <= ActorInput().keys.size() * kWord);
  for (std::size_t word = 0; input.typed.any() && word < out->keys.size(); ++word)
    out->keys[word] = (input.typed >> word * kWord & KeySet(~0ULL)).to_ullong();
}

}  // namespace

Vec3 checked(Vec3 v, std::string_view what) {
  if (length(v) <= limits::kMagnitude) return v;
  throw InputError({}, fmt::format("a script has given {} of [{}, {}, {}]", what, v.x, v.y, v.z),
                   "look for a division by zero, or a value that grows without end");
}

}  // namespace ghostrun::interop

namespace ghostrun {

interop::CoreApi core_api() {
  interop::CoreApi api{evaluate, interop::sine_and_cosine, interop::guarded<interop::note>,
                       interop::guarded<interop::read_input>};
  add_actor_natives(api);
  add_collider_natives(api);
  add_query_natives(api);
  add_navigation_natives(api);
  return api;
}

}  // namespace ghostrun
