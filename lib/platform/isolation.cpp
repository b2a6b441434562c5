#include "platform/isolation.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "core/diagnostic.h"
#include "platform/decoder_process.h"

namespace ghostrun::platform {
namespace {

std::atomic<bool> may_isolate = false;

constexpr double kLeastMemory = 640 << 20U;
constexpr double kMemoryAByte = 200;
constexpr double kLeastSeconds = 3;
constexpr double kSecondsAByte = 2e-6;

// The child sends a beat as it works, `kReady` before it decodes, and then a reply: its kind, its size and its bytes.
constexpr char kBeat = '.';
constexpr char kReady = 'R';
constexpr char kDecoded = 'D';
constexpr char kRefused = 'E';
constexpr std::size_t kReplyHead = 1 + sizeof(std::size_t);

// Set only in the child.
std::atomic<double> most_memory;
std::atomic<double> most_seconds;

// How many times slower than a desktop this machine is at a decoder's kind of work. It also tries the allocator.
double slowness() {
  constexpr double kDesktopSeconds = 0.0005;
  const double start = processor_seconds();
  std::string text;
  for (int number = 0; number < 1000; ++number) text += std::to_string(number / 7.0);
  return std::max(1.0, (processor_seconds() - start) / kDesktopSeconds);
}

[[noreturn]] void send_reply(char kind, std::string_view bytes) {
  stop_beats();
  const std::size_t size = bytes.size();
  send_to_parent({&kind, 1});
  send_to_parent({reinterpret_cast<const char*>(&size), sizeof size});
  send_to_parent(bytes);
  std::_Exit(0);
}

}  // namespace

void Heard::add(std::string_view bytes) {
  for (; reply.empty() && !bytes.empty() && (bytes[0] == kBeat || bytes[0] == kReady); bytes.remove_prefix(1))
    is_to_be_trusted |= bytes[0] == kReady;
  reply += bytes;
}

bool Heard::is_whole() const {
  if (reply.size() < kReplyHead) return false;
  std::size_t size = 0;
  reply.copy(reinterpret_cast<char*>(&size), sizeof size, 1);
  return reply.size() - kReplyHead == size;
}

// A limit set by the system would count memory that is only reserved, and emulators ignore it.
void beat() {
  if (peak_memory() > most_memory || processor_seconds() > most_seconds) std::_Exit(1);
  send_to_parent({&kBeat, 1});
}

void serve(const Decoding& decoding) {
  const double started = processor_seconds();
  most_memory = peak_memory() + kLeastMemory;
  most_seconds = started + kLeastSeconds;
  start_beats();
  try {
    const double stretch = slowness();
    most_seconds = started + kLeastSeconds * stretch;
    send_to_parent({&kReady, 1});
    send_reply(kDecoded, decoding.decoder(decoding.path, decoding.bytes, [stretch](std::size_t bytes) {
      most_memory = most_memory + static_cast<double>(bytes) * kMemoryAByte;
      most_seconds = most_seconds + static_cast<double>(bytes) * kSecondsAByte * stretch;
    }));
  } catch (const InputError& error) {
    send_reply(kRefused, error.diagnostics().front().message + '\0' + error.diagnostics().front().help);
  } catch (...) {
    std::_Exit(1);
  }
}

void isolate_decoders(std::span<const Decoder> decoders) {
  prepare_children(decoders);
  may_isolate = kCanIsolate;
}

std::optional<std::string> decode_in_isolation(Decoder decoder, const std::string& path, std::string_view bytes,
                                               int patience_ms) {
  for (int tries = may_isolate ? 2 : 0; tries > 0; --tries) {
    Heard heard = try_in_child({decoder, path, bytes}, patience_ms);
    if (!heard.is_to_be_trusted) continue;
    if (!heard.is_whole()) return std::nullopt;
    const char kind = heard.reply.front();
    std::string& reply = heard.reply.erase(0, kReplyHead);
    if (kind == kDecoded) return std::move(reply);
    throw InputError({path}, reply.substr(0, reply.rfind('\0')), reply.substr(reply.rfind('\0') + 1));
  }
  return decoder(path, bytes, [](std::size_t /*bytes*/) {});
}

}  // namespace ghostrun::platform
