#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "yaml/node.h"

namespace ghostrun {

// A scenario's errors so far, and the nodes that they were found in. Adding one too many throws them all.
class Errors {
 public:
  void add(const Node& node, std::string message, std::string help);
  // Reported at the node where the error has no line of its own.
  void add(const Node& node, const InputError& error);
  void add(const Diagnostics& found);
  [[nodiscard]] std::size_t count() const { return all_.size(); }

  // For what is allowed, but is more likely a slip.
  void warn(const Node& node, std::string message, std::string help);
  [[nodiscard]] const Diagnostics& warnings() const { return warnings_; }

  // Whether what is being read is only a part, which the files that it is merged with may complete.
  [[nodiscard]] bool is_partial() const { return is_partial_; }
  void set_partial(bool is_partial) { is_partial_ = is_partial; }
  // Of something that is absent, which is no error in a part. A name that is nearly right is still worth a warning.
  void add_lack(const Node& node, std::string message, std::string help);

  void mark_faulty(const Node& node) { faulty_.insert(&node); }
  [[nodiscard]] bool is_faulty(const Node& node) const { return faulty_.contains(&node); }

  // Faults are known by their nodes. So a packed one that has any is unpacked only once, and those nodes are held here.
  [[nodiscard]] NodePtr open(const NodePtr& node) const;
  void hold_open(const NodePtr& node, NodePtr opened) { opened_[node] = std::move(opened); }

  // In the order of their files and lines.
  void throw_if_any() const;

 private:
  void keep(Diagnostic error);
  [[nodiscard]] Diagnostics sorted() const;

  Diagnostics all_;
  Diagnostics warnings_;
  std::set<const Node*> faulty_;
  std::map<NodePtr, NodePtr> opened_;
  bool is_partial_ = false;
};

// A place in the tree, which may be absent, for the checks that follow the reading.
class NodeCursor {
 public:
  NodeCursor(const Node& root, Errors& errors) : node_(&root), nearest_(&root), errors_(&errors) {}

  NodeCursor operator[](std::string_view key) const;
  NodeCursor operator[](std::size_t index) const;
  // The key itself, where the value would be the wrong thing to point at.
  [[nodiscard]] NodeCursor key(std::string_view name) const;

  [[nodiscard]] bool is_given() const { return node_ != nullptr && !node_->is_null(); }
  // Read without error. Checking what was misread would only give a second, misleading error.
  [[nodiscard]] bool is_sound() const { return node_ == nullptr || !errors_->is_faulty(*node_); }
  [[nodiscard]] bool is_map() const { return node_ != nullptr && node_->is_map(); }
  [[nodiscard]] Location where() const { return nearest_->where(); }

  void error(std::string message, std::string help) const {
    errors_->add(*nearest_, std::move(message), std::move(help));
  }
  [[nodiscard]] bool is_partial() const { return errors_->is_partial(); }
  void lack(std::string message, std::string help) const {
    errors_->add_lack(*nearest_, std::move(message), std::move(help));
  }
  void error(const InputError& error) const { errors_->add(*nearest_, error); }
  void warn(std::string message, std::string help) const {
    errors_->warn(*nearest_, std::move(message), std::move(help));
  }

 private:
  [[nodiscard]] NodeCursor at(const Node* node) const;

  const Node* node_;
  const Node* nearest_;
  Errors* errors_;
  NodePtr opened_;  // What those are in, where that was packed.
};

}  // namespace ghostrun
