#pragma once

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "files/read_file.h"

namespace ghostrun::playback {

// A project of generated files, which is gone again after its benchmark.
class Playback {
 public:
  Playback() { std::filesystem::create_directories(root_ / "scenarios"); }
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  ~Playback() { std::filesystem::remove_all(root_); }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream(root_ / "scenarios" / name) << text;
  }

  // NOLINTNEXTLINE(modernize-use-nodiscard): the command that is measured next shows a failure.
  bool shell(const std::string& command) const {
    // NOLINTNEXTLINE(cert-env33-c, concurrency-mt-unsafe): it is our own text.
    return std::system(fmt::format("cd '{}' && {}", root_.string(), command).c_str()) == 0;
  }

  // GNU time stands between, since a child of ours would count our own memory as its peak.
  [[nodiscard]] bool run(const std::string& arguments, int status = 0) const {
    return shell(fmt::format("env time -qf '%M %U %S' -o peak '{}' {} >log 2>&1; [ $? = {} ]", GHOSTRUN_BINARY,
                             arguments, status));
  }

  [[nodiscard]] bool has_said(std::string_view words) const {
    return read_text((root_ / "log").string()).find(words) != std::string::npos;
  }

  void measure(benchmark::State& state, const std::string& arguments, int status = 0) const {
    for ([[maybe_unused]] auto iteration : state) {
      if (!run(arguments, status)) state.SkipWithError("ghostrun ended with another status");
    }
    double kibibytes = 0;
    double user = 0;
    double system = 0;
    std::ifstream(root_ / "peak") >> kibibytes >> user >> system;
    state.counters["MiB"] = kibibytes / 1024;
    state.counters["cpu_s"] = user + system;
  }

  [[nodiscard]] double bytes_in(const std::string& folder) const {
    std::uintmax_t bytes = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(root_ / folder))
      bytes += file.is_regular_file() ? file.file_size() : 0;
    return static_cast<double>(bytes);
  }

 private:
  std::filesystem::path root_ = std::filesystem::path(GHOSTRUN_BINARY).parent_path() / "bench-project";
};

template <class... Arguments>
benchmark::internal::Benchmark* add_command(const char* name, const Arguments&... arguments) {
  return benchmark::RegisterBenchmark(name, arguments...)
      ->Iterations(1)
      ->Repetitions(5)
      ->ComputeStatistics("least", [](const std::vector<double>& values) { return std::ranges::min(values); })
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond)
      ->DisplayAggregatesOnly();
}

}  // namespace ghostrun::playback
