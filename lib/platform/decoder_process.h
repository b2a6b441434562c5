#pragma once

#include <string>
#include <string_view>

#include "platform/isolation.h"

// What isolation.cpp and each system's way of making a process ask of each other.
namespace ghostrun::platform {

struct Decoding {
  Decoder decoder = nullptr;
  std::string path;
  std::string_view bytes;
};

// What the child has sent so far.
class Heard {
 public:
  void add(std::string_view bytes);
  [[nodiscard]] bool is_whole() const;

  bool is_to_be_trusted = false;  // Whether a missing reply is the file's fault.
  std::string reply;
};

// The child's work. Until it ends, the system must call `beat` often: from another thread, or a signal handler.
[[noreturn]] void serve(const Decoding& decoding);
void beat();

// Each system has these.
void prepare_children(std::span<const Decoder> decoders);
Heard try_in_child(const Decoding& decoding, int patience_ms);
// And these, for the child.
void send_to_parent(std::string_view bytes);
void start_beats();
void stop_beats();
double peak_memory();
double processor_seconds();

}  // namespace ghostrun::platform
