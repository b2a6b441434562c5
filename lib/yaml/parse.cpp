#include "yaml/parse.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "core/limits.h"
#include "files/quoting.h"
#include "yaml/packing.h"

namespace ghostrun {
namespace {

// A long text counts for several values, since each alias of it makes a copy.
constexpr std::size_t kBytesAValue = 32;
// Packing writes aliases out.
constexpr std::size_t kMostValuesPacked = 10'000;

[[noreturn]] void refuse_nesting(Location where) {
  throw InputError(std::move(where), fmt::format("lists and maps nest deeper than the limit of {}", limits::kNesting),
                   "look for brackets that are never closed");
}

[[noreturn]] void refuse_values(Location where) {
  throw InputError(std::move(where),
                   fmt::format("with its aliases written out, this passes the limit of {} values", limits::kYamlValues),
                   "put large geometry in a mesh file, and don't nest aliases of aliases");
}

// A node, and its size once every alias in it is written out.
struct Built {
  NodePtr node;
  std::size_t values = 1;
  std::size_t depth = 0;
};

// Builds from the parser's events: yaml-cpp's own tree is slow, and lets several mistakes through.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::shared_ptr<const Source> source, Diagnostics& errors, const ParseOptions& options)
      : source_(std::move(source)), errors_(errors), options_(options) {}

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Node null = node_at(mark, Node::Kind::null);
    // A missing value is marked at whatever follows it, so point at its key.
    if (!open_.empty() && open_.back().node.is_map() && open_.back().node.items.size() % 2 == 1) {
      null.line = open_.back().node.items.back()->line;
      null.byte = open_.back().node.items.back()->byte;
    }
    add({share(std::move(null))}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) fail(mark, "this alias is inside its own anchor", "a value can't contain itself");
    add(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node scalar = node_at(mark, Node::Kind::scalar);
    scalar.text = value;
    scalar.is_text = tag == "!" || tag.ends_with(":str");
    last_scalar_ = share(std::move(scalar));
    add({last_scalar_, 1 + value.size() / kBytesAValue}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    const bool is_value = !open_.empty() && open_.back().node.is_map() && open_.back().node.items.size() % 2 == 1;
    const bool packs =
        is_value && options_.packs != nullptr && options_.packs(open_.back().node.items.back()->text, open_.size());
    open(mark, Node::Kind::list, anchor);
    // An alias could take it to where nobody expects that.
    open_.back().packs_items =
        packs && std::ranges::all_of(open_, [](const Open& one) { return one.anchor == YAML::NullAnchor; });
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, Node::Kind::map, anchor);
  }
  void OnMapEnd() override {
    pair_up(open_.back().node);
    close();
  }

  [[nodiscard]] const NodePtr& root() const { return root_; }

  // yaml-cpp lets a quote run to the end of the file, and so swallow every key after it.
  void reject_open_quote() const {
    if (!last_scalar_ || !last_scalar_->is_text) return;
    const std::string_view text = source_->text_from(last_scalar_->line, last_scalar_->byte);
    bool is_open = text.starts_with('"') && quoted_length(std::string(text) + ' ') > text.size();
    if (text.starts_with('\'')) {
      std::size_t at = text.find('\'', 1);
      while (at != std::string_view::npos && text.substr(at, 2) == "''") at = text.find('\'', at + 2);
      is_open = at == std::string_view::npos;
    }
    if (is_open) throw InputError(last_scalar_->where(), "this quote is never closed", "add the closing quote");
  }

  // Where the innermost list or map that is still open began.
  [[nodiscard]] std::optional<Location> open_location() const {
    return open_.empty() ? std::nullopt : std::optional(open_.back().node.where());
  }

  [[nodiscard]] Location locate(const YAML::Mark& mark) const { return node_at(mark, Node::Kind::null).where(); }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::size_t values = 1;
    std::size_t depth = 0;
    bool packs_items = false;
  };

  [[noreturn]] void fail(const YAML::Mark& mark, const std::string& message, const std::string& help) const {
    throw InputError(locate(mark), message, help);
  }

  // One more than are reported, so that the report says that there are more.
  void note(const Node& node, std::string message, std::string help) {
    if (errors_.size() <= limits::kErrors) errors_.push_back({node.where(), std::move(message), std::move(help)});
  }

  [[nodiscard]] Node node_at(const YAML::Mark& mark, Node::Kind kind) const {
    return {.kind = kind,
            .source = source_,
            .line = static_cast<std::uint32_t>(std::max(mark.line, 0)),
            .byte = static_cast<std::uint32_t>(std::max(mark.column, 0))};
  }

  static void limit_depth(std::size_t depth, const Node& at) {
    if (depth > limits::kNesting) refuse_nesting(at.where());
  }

  void open(const YAML::Mark& mark, Node::Kind kind, YAML::anchor_t anchor) {
    open_.push_back({node_at(mark, kind), anchor});
    limit_depth(open_.size(), open_.back().node);
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    limit_depth(done.depth + 1, done.node);
    NodePtr node = share(std::move(done.node));
    if (!open_.empty() && open_.back().packs_items && done.anchor == YAML::NullAnchor &&
        done.values <= kMostValuesPacked)
      node = packed(node, source_);
    add({std::move(node), done.values, done.depth + 1}, done.anchor);
  }

  void add(const Built& built, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = built;
    if (open_.empty()) {
      root_ = built.node;
      return;
    }
    Open& parent = open_.back();
    parent.node.items.push_back(built.node);
    parent.values += built.values;
    parent.depth = std::max(parent.depth, built.depth);
    if (parent.values > limits::kYamlValues) refuse_values(parent.node.where());
    if (parent.node.is_map() && parent.node.items.size() / 2 > options_.most_keys) {
      throw InputError(parent.node.where(), fmt::format("this map passes the limit of {} keys", options_.most_keys),
                       "check that this is the file you meant");
    }
  }

  // Sorts the alternating keys and values of a finished map, and merges in what `<<` names.
  void pair_up(Node& map) {
    const std::vector<NodePtr> flat = std::exchange(map.items, {});
    std::map<std::string_view, const Node*> seen;
    const auto insert = [&](const NodePtr& key, const NodePtr& value) {
      if (!seen.emplace(key->text, key.get()).second) return false;
      map.keys.push_back(key);
      map.items.push_back(value);
      return true;
    };

    std::vector<NodePtr> bases;
    for (std::size_t index = 0; index + 1 < flat.size(); index += 2) {
      const NodePtr& key = flat[index];
      const NodePtr& value = flat[index + 1];
      if (!key->is_scalar()) {
        note(*key, "a key must be a word, not " + key->described(), "write 'key: value'");
      } else if (key->text == "<<" && !key->is_text) {
        const std::vector<NodePtr> named = value->is_list() ? value->items : std::vector{value};
        bases.insert(bases.end(), named.begin(), named.end());
      } else if (!insert(key, value)) {
        note(*key, fmt::format("the key '{}' appears twice", key->text),
             fmt::format("remove this one or the one on line {}", seen[key->text]->line + 1));
      }
    }
    for (const NodePtr& base : bases) {
      if (!base->is_map()) note(*base, "'<<' merges maps, not " + base->described(), "write '<<: *anchor'");
      for (std::size_t index = 0; index < base->keys.size(); ++index) insert(base->keys[index], base->items[index]);
    }
  }

  std::shared_ptr<const Source> source_;
  Diagnostics& errors_;
  ParseOptions options_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Built> anchors_;
  NodePtr root_;
  NodePtr last_scalar_;
};

Diagnostic explain(const YAML::Exception& error, const TreeBuilder& builder, std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const Location where = builder.locate(error.mark);
  const std::string message = "this is not valid YAML: " + error.msg;
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW || error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW ||
      error.msg == YAML::ErrorMsg::FLOW_END) {
    const Location opened = builder.open_location().value_or(where);
    return {
        where, message,
        fmt::format("a comma or a closing bracket is missing after line {}, column {}", opened.line, opened.column)};
  }
  if (where.source_line.find('\t') != std::string::npos) return {where, message, "indent with spaces, not tabs"};
  if (has("\xC2\xA0")) return {where, message, "the file has no-break spaces: replace them with plain ones"};
  if (has("\r") && !has("\n")) return {where, message, "end its lines with LF or CRLF, not CR"};
  if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)) {
    return {where, message, "define it with '&name' earlier in this same file"};
  }
  return {where, message, "check the indentation and the brackets here, and quote text that contains ': '"};
}

}  // namespace

// yaml-cpp may scan a whole file before its first event, at great cost. So what is far past a limit is told from its
// punctuation, with room for that in comments and quotes.
void refuse_at_a_glance(std::string_view text, const std::string& file) {
  constexpr std::size_t kSurelyTooDeep = 1000 * limits::kNesting;
  std::size_t depth = 0;
  std::size_t values = 0;
  for (const char mark : text) {
    if (mark == '[' || mark == '{') {
      if (++depth > kSurelyTooDeep) refuse_nesting({file});
      ++values;
    }
    if ((mark == ']' || mark == '}') && depth > 0) --depth;
    if (mark == ',' || mark == ':' || mark == '\n') ++values;
  }
  if (values > limits::kYamlValues) refuse_values({file});
}

NodePtr parse_yaml(const std::shared_ptr<const Source>& source, Diagnostics& errors, const ParseOptions& options) {
  refuse_at_a_glance(source->text(), source->name());
  std::istringstream stream(source->text());
  TreeBuilder builder(source, errors, options);
  try {
    YAML::Parser parser(stream);
    NodePtr root = parser.HandleNextDocument(builder) ? builder.root() : share({.source = source});
    builder.reject_open_quote();
    // A closing `---` gives one empty document. A stray comma gives them without end.
    if (parser.HandleNextDocument(builder) && (!builder.root()->is_null() || parser.HandleNextDocument(builder))) {
      throw InputError(builder.root()->where(), "this is outside the scenario, which ended before it",
                       "a file holds one document: check the indentation, and look for a stray ',' or '---'");
    }
    return root;
  } catch (const YAML::Exception& error) {
    throw InputError({explain(error, builder, source->text())});
  }
}

}  // namespace ghostrun
