// A game loop with rollback: on every tick it goes back eight and plays them again, as it would for late input.
#include <deque>
#include <ghostrun/ghostrun.hpp>
#include <iostream>

namespace {

namespace game = ghostrun::game;

constexpr std::size_t kRollback = 8;

// The same as the hero's script in duel.yaml, which it replaces.
game::Input read_pad(std::int64_t tick) {
  game::Input input{.move_x = tick < 60 ? 0.0 : 0.5, .move_y = tick < 100 ? 1.0 : 0.0, .jump = tick >= 25 && tick < 30};
  if (tick == 40) {
    input.select = "goblin";
    input.cast = "volley";
  }
  return input;
}

void play_tick(game::World& world, game::Actor hero) {
  world.set_input(hero, read_pad(world.tick()));
  world.step();
}

}  // namespace

// usage: game_loop SCENARIO LOG
int main(int argc, char** argv) {
  if (argc != 3) return 2;
  try {
    game::World world(game::Setup::from_file(argv[1]));
    const game::Actor hero = world.actor("hero");
    std::deque<game::Snapshot> history;
    while (world.tick() < world.last_tick()) {
      history.push_back(world.save());
      if (history.size() > kRollback) history.pop_front();
      play_tick(world, hero);

      world.restore(history.front());
      for (game::Snapshot& snapshot : history) {
        snapshot = world.save();
        play_tick(world, hero);
      }
      for (const game::Event& event : world.events()) std::clog << event.tick << ' ' << event.name << '\n';
    }
    world.write_log(hero, argv[2]);
    std::cout << world.hash() << '\n';
  } catch (const game::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
