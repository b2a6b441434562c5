#pragma once

#include <string>
#include <vector>

#include "core/digest.h"
#include "sim/model.h"
#include "trace/observer.h"
#include "trace/trace.h"

namespace ghostrun {

// The exact bits of every value and event.
class RunDigest final : public Observer {
 public:
  explicit RunDigest(const Model& model);
  void observe(const Moment& moment) override;
  [[nodiscard]] std::string text() const { return digest_.text(); }

 private:
  const Model& model_;
  Digest digest_;
};

TraceEvent describe(const Event& event, const Model& model);

class Recorder final : public Observer {
 public:
  explicit Recorder(const Model& model);
  void observe(const Moment& moment) override;
  // Without settings: most runs never need them.
  Trace finish();

 private:
  const Model& model_;
  RunDigest digest_;
  Trace trace_;
  std::vector<std::size_t> yaw_columns_;
};

}  // namespace ghostrun
