#include "unity_files/unity_binary.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/limits.h"

// A file is a header, a tree of fields for each class in it, a list of its objects, and their bytes. The bytes have no
// names or sizes of their own, so an object is read by walking its class's tree.
namespace ghostrun {
namespace {

constexpr std::uint32_t kOldestFormat = 6;
constexpr std::uint32_t kNewestFormat = 22;
constexpr std::uint32_t kAligned = 0x4000;

// Trees name these by their offsets, as if each ended in a zero byte.
constexpr std::string_view kCommonNames =
    "AABB|AnimationClip|AnimationCurve|AnimationState|Array|Base|BitField|bitset|bool|char|ColorRGBA|Component|data|"
    "deque|double|dynamic_array|FastPropertyName|first|float|Font|GameObject|Generic "
    "Mono|GradientNEW|GUID|GUIStyle|int|"
    "list|long long|map|Matrix4x4f|MdFour|MonoBehaviour|MonoScript|m_ByteSize|m_Curve|m_EditorClassIdentifier|"
    "m_EditorHideFlags|m_Enabled|m_ExtensionPtr|m_GameObject|m_Index|m_IsArray|m_IsStatic|m_MetaFlag|m_Name|"
    "m_ObjectHideFlags|m_PrefabInternal|m_PrefabParentObject|m_Script|m_StaticEditorFlags|m_Type|m_Version|Object|pair|"
    "PPtr<Component>|PPtr<GameObject>|PPtr<Material>|PPtr<MonoBehaviour>|PPtr<MonoScript>|PPtr<Object>|PPtr<Prefab>|"
    "PPtr<Sprite>|PPtr<TextAsset>|PPtr<Texture>|PPtr<Texture2D>|PPtr<Transform>|Prefab|Quaternionf|Rectf|RectInt|"
    "RectOffset|second|set|short|size|SInt16|SInt32|SInt64|SInt8|staticvector|string|TextAsset|TextMesh|Texture|"
    "Texture2D|Transform|TypelessData|UInt16|UInt32|UInt64|UInt8|unsigned int|unsigned long long|unsigned short|vector|"
    "Vector2f|Vector3f|Vector4f|m_ScriptingClassIdentifier|Gradient|Type*|int2_storage|int3_storage|BoundsInt|"
    "m_CorrespondingSourceObject|m_PrefabInstance|m_PrefabAsset|FileSize|Hash128|";
static_assert(kCommonNames.size() == 1169);

class ByteReader {
 public:
  ByteReader(std::string_view bytes, const std::string& file) : bytes_(bytes), file_(&file) {}

  [[noreturn]] void refuse(std::string_view fault) const {
    throw InputError({*file_}, fmt::format("this binary file of Unity's {}", fault),
                     "restore it, or save it again from Unity");
  }

  std::string_view take(std::uint64_t count) {
    if (count > left()) refuse("is cut off or damaged");
    at_ += count;
    return bytes_.substr(at_ - count, count);
  }

  std::uint64_t whole(std::size_t width) {
    const std::string_view own = take(width);
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < width; ++index)
      value = value << 8U | static_cast<unsigned char>(own[is_big_endian ? index : width - 1 - index]);
    return value;
  }

  std::int64_t signed_whole(std::size_t width) {
    const std::size_t spare = 64 - 8 * width;
    return static_cast<std::int64_t>(whole(width) << spare) >> spare;
  }

  // Of things that each take at least a byte.
  std::size_t count() {
    const std::uint64_t value = whole(4);
    if (value > left()) refuse("is cut off or damaged");
    return value;
  }

  std::string_view text() {
    const std::string_view own = take(std::min(bytes_.find('\0', at_), bytes_.size()) - at_ + 1);
    return own.substr(0, own.size() - 1);
  }

  void align() { take(std::min((4 - at_ % 4) % 4, left())); }

  [[nodiscard]] ByteReader part(std::uint64_t start, std::uint64_t size) const {
    ByteReader inner = *this;
    inner.at_ = 0;
    inner.take(start);
    inner.bytes_ = inner.take(size);
    inner.at_ = 0;
    return inner;
  }

  [[nodiscard]] std::size_t left() const { return bytes_.size() - at_; }

  bool is_big_endian = true;

 private:
  std::string_view bytes_;
  const std::string* file_;
  std::size_t at_ = 0;
};

struct FieldTree {
  std::string_view type;
  std::string_view name;
  std::int64_t size = 0;
  std::uint64_t version = 1;
  std::uint64_t flags = 0;
  bool is_array = false;
  std::vector<FieldTree> children;
};

FieldTree read_old_tree(ByteReader& reader, std::size_t depth) {
  if (depth > limits::kNesting) reader.refuse("is damaged");
  FieldTree tree{reader.text(), reader.text(), reader.signed_whole(4)};
  reader.take(4);
  tree.is_array = reader.whole(4) != 0;
  tree.version = reader.whole(4);
  tree.flags = reader.whole(4);
  for (std::size_t left = reader.count(); left > 0; --left) tree.children.push_back(read_old_tree(reader, depth + 1));
  return tree;
}

FieldTree read_flat_tree(ByteReader& reader, std::uint64_t format) {
  const std::size_t count = reader.count();
  const std::size_t name_bytes = reader.count();
  const std::size_t width = format >= 19 ? 32 : 24;
  ByteReader nodes = reader;
  reader.take(count * width);
  const std::string_view names = reader.take(name_bytes);
  const auto name_at = [&](std::uint64_t offset) {
    constexpr std::uint64_t kCommon = 0x8000'0000;
    const std::string_view all = offset >= kCommon ? kCommonNames : names;
    const std::string_view rest = all.substr(std::min<std::uint64_t>(offset % kCommon, all.size()));
    return rest.substr(0, rest.find(offset >= kCommon ? '|' : '\0'));
  };

  FieldTree above;
  std::vector<FieldTree*> path{&above};
  for (std::size_t index = 0; index < count; ++index) {
    const std::uint64_t version = nodes.whole(2);
    const std::uint64_t depth = nodes.whole(1);
    const bool is_array = (nodes.whole(1) & 1U) != 0;
    if (depth >= path.size() || depth > limits::kNesting) reader.refuse("is damaged");
    path.resize(depth + 1);
    FieldTree& tree = path.back()->children.emplace_back(
        FieldTree{name_at(nodes.whole(4)), name_at(nodes.whole(4)), nodes.signed_whole(4), version, 0, is_array});
    nodes.take(4);
    tree.flags = nodes.whole(4);
    nodes.take(width - 24);
    path.push_back(&tree);
  }
  return above.children.empty() ? above : std::move(above.children.front());
}

NodePtr scalar_of(std::string text, bool is_text = false) {
  return share({.kind = Node::Kind::scalar, .is_text = is_text, .text = std::move(text)});
}

void put_field(Node& map, std::string_view key, NodePtr value) {
  map.keys.push_back(scalar_of(std::string(key)));
  map.items.push_back(std::move(value));
}

class ValueReader {
 public:
  ValueReader(ByteReader bytes, std::span<const std::string> guids, std::size_t& values_left)
      : bytes_(bytes), guids_(guids), values_left_(values_left) {}

  NodePtr whole_object(const FieldTree& tree) {
    NodePtr fields = value(tree);
    bytes_.align();
    if (bytes_.left() > 0) bytes_.refuse(fmt::format("has a {} that is damaged", tree.type));
    return fields;
  }

 private:
  NodePtr value(const FieldTree& tree) {
    if (values_left_-- == 0) bytes_.refuse("is damaged, or far too large");
    NodePtr made = tree.is_array ? array(tree) : tree.children.empty() ? number(tree) : record(tree);
    if ((tree.flags & kAligned) != 0) bytes_.align();
    return made;
  }

  NodePtr number(const FieldTree& tree) {
    if (tree.size <= 0) return share({.kind = Node::Kind::map});
    if (tree.size > 8) bytes_.refuse("is damaged");
    const auto width = static_cast<std::size_t>(tree.size);
    const auto real = [](auto value) {
      return scalar_of(std::isinf(value) ? (value < 0 ? "-Infinity" : "Infinity") : fmt::format("{}", value));
    };
    if (tree.type == "float") return real(std::bit_cast<float>(static_cast<std::uint32_t>(bytes_.whole(width))));
    if (tree.type == "double") return real(std::bit_cast<double>(bytes_.whole(width)));
    const bool is_unsigned = tree.type.starts_with('U') || tree.type.starts_with("unsigned");
    return scalar_of(is_unsigned ? std::to_string(bytes_.whole(width)) : std::to_string(bytes_.signed_whole(width)));
  }

  // One of whole numbers is in hexadecimal, with the least byte of each first.
  NodePtr array(const FieldTree& tree) {
    if (tree.children.size() != 2) bytes_.refuse("is damaged");
    const FieldTree& item = tree.children.back();
    const std::size_t count = bytes_.count();
    if (item.type == "char") return scalar_of(std::string(bytes_.take(count)), true);
    if (item.children.empty() && item.size > 0 && item.size <= 8 && item.type != "float" && item.type != "double") {
      std::string digits;
      for (std::size_t index = 0; index < count; ++index) {
        std::uint64_t bits = bytes_.whole(static_cast<std::size_t>(item.size));
        for (std::int64_t byte = 0; byte < item.size; ++byte, bits >>= 8U)
          digits += {"0123456789abcdef"[bits >> 4U & 15U], "0123456789abcdef"[bits & 15U]};
      }
      return scalar_of(std::move(digits), true);
    }
    Node list{.kind = Node::Kind::list};
    while (list.items.size() < count) list.items.push_back(value(item));
    return share(std::move(list));
  }

  NodePtr record(const FieldTree& tree) {
    if (tree.children.size() == 1 && tree.children.front().is_array && tree.children.front().name == "Array")
      return value(tree.children.front());
    Node map{.kind = Node::Kind::map};
    if (tree.version > 1) put_field(map, "serializedVersion", scalar_of(std::to_string(tree.version)));
    for (const FieldTree& child : tree.children) {
      // What follows it has trees of its own, and nothing that is imported.
      if (child.type == "ManagedReferencesRegistry") {
        bytes_.take(bytes_.left());
        break;
      }
      put_field(map, child.type == "TypelessData" ? "_typelessdata" : child.name, value(child));
    }
    if (!tree.type.starts_with("PPtr<") || !map.find("m_PathID")) return share(std::move(map));

    Node reference{.kind = Node::Kind::map};
    put_field(reference, "fileID", map.find("m_PathID"));
    const double external = number_at(map.find("m_FileID"), "");
    if (external < 0 || external > static_cast<double>(guids_.size()))
      bytes_.refuse("refers to a file that it doesn't list");
    if (external >= 1) put_field(reference, "guid", scalar_of(guids_[static_cast<std::size_t>(external) - 1], true));
    return share(std::move(reference));
  }

  ByteReader bytes_;
  std::span<const std::string> guids_;
  std::size_t& values_left_;
};

class BinaryFile {
 public:
  BinaryFile(std::string_view bytes, const std::string& file) : whole_(bytes, file), reader_(whole_) {
    read_header();
    read_classes();
    read_entries();
    read_externals();
  }

  std::vector<UnityObject> objects(const WantedObjects& wanted) {
    std::size_t values_left = limits::kYamlValues;
    std::vector<UnityObject> all;
    for (Entry& entry : entries_) {
      const Wanted part = wanted(entry.object);
      if (part == Wanted::nothing) continue;
      entry.object.fields = packed_if_common(
          entry.object.type, part,
          ValueReader(whole_.part(entry.start, entry.size), guids_, values_left).whole_object(*entry.tree));
      all.push_back(entry.object);
    }
    return all;
  }

 private:
  struct Class {
    std::int64_t id = 0;
    FieldTree tree;
  };

  struct Entry {
    UnityObject object;
    std::uint64_t start = 0;
    std::uint64_t size = 0;
    const FieldTree* tree = nullptr;
  };

  void read_header() {
    const std::uint64_t metadata_size = reader_.whole(4);
    std::uint64_t file_size = reader_.whole(4);
    format_ = reader_.whole(4);
    data_start_ = reader_.whole(4);
    if (format_ > kNewestFormat)
      reader_.refuse(fmt::format("is in format {}, and the newest that is known is {}", format_, kNewestFormat));
    if (format_ < 9) reader_ = whole_.part(file_size - metadata_size, metadata_size);
    const bool is_big_endian = reader_.take(format_ < 9 ? 1 : 4).front() != 0;
    if (format_ >= 22) {
      reader_.take(4);
      file_size = reader_.whole(8);
      data_start_ = reader_.whole(8);
      reader_.take(8);
    }
    if (file_size > whole_.left() || data_start_ > file_size) reader_.refuse("is cut off");
    reader_.is_big_endian = whole_.is_big_endian = is_big_endian;
    if (format_ >= 7) reader_.text();
    if (format_ >= 8) reader_.take(4);
    if (format_ >= 13 && reader_.whole(1) == 0) reader_.refuse("is from a built game, and doesn't name its fields");
  }

  void read_classes() {
    for (std::size_t left = reader_.count(); left > 0; --left) {
      const std::int64_t id = reader_.signed_whole(4);
      reader_.take(format_ >= 17 ? 3 : format_ == 16 ? 1 : 0);
      if (format_ >= 13) reader_.take((format_ < 16 ? id < 0 : id == unity_class::kScript) ? 32 : 16);
      classes_.push_back(
          {id, format_ == 10 || format_ >= 12 ? read_flat_tree(reader_, format_) : read_old_tree(reader_, 0)});
      if (format_ >= 21) reader_.take(4 * reader_.count());
    }
  }

  void read_entries() {
    const bool has_long_ids = format_ >= 14 || (format_ >= 7 && reader_.whole(4) != 0);
    for (std::size_t left = reader_.count(); left > 0; --left) {
      if (format_ >= 14) reader_.align();
      Entry entry{{.id = reader_.signed_whole(has_long_ids ? 8 : 4)},
                  data_start_ + reader_.whole(format_ >= 22 ? 8 : 4),
                  reader_.whole(4)};
      const std::int64_t type = reader_.signed_whole(4);
      const auto index = static_cast<std::size_t>(
          format_ >= 16 ? type : std::ranges::find(classes_, type, &Class::id) - classes_.begin());
      if (index >= classes_.size()) reader_.refuse("has an object of a class that it doesn't list");
      entry.tree = &classes_[index].tree;
      entry.object.type = static_cast<int>(format_ < 16 ? reader_.signed_whole(2) : classes_[index].id);
      if (format_ < 17) reader_.take(2);
      const bool is_marked = (format_ == 15 || format_ == 16) && reader_.whole(1) != 0;
      entry.object.is_stripped = is_marked || entry.tree->type == "EditorExtension";
      entries_.push_back(entry);
    }
  }

  void read_externals() {
    for (std::size_t left = format_ >= 11 ? reader_.count() : 0; left > 0; --left) {
      reader_.take(4);
      if (format_ >= 14) reader_.align();
      reader_.take(format_ >= 14 ? 8 : 4);
    }
    for (std::size_t left = reader_.count(); left > 0; --left) {
      reader_.text();
      std::string& guid = guids_.emplace_back();
      for (const unsigned char byte : reader_.take(16)) guid += fmt::format("{:x}{:x}", byte & 15U, byte >> 4U);
      reader_.take(4);
      reader_.text();
    }
  }

  ByteReader whole_;
  ByteReader reader_;
  std::uint64_t format_ = 0;
  std::uint64_t data_start_ = 0;
  std::vector<Class> classes_;
  std::vector<Entry> entries_;
  std::vector<std::string> guids_;
};

}  // namespace

// No text has three zero bytes and then so small a one, in any encoding.
bool is_unity_binary(std::string_view bytes) {
  constexpr std::size_t kFormatEnd = 11;
  return bytes.size() > kFormatEnd && bytes.front() == 0 && bytes.substr(8, 3) == std::string_view("\0\0\0", 3) &&
         bytes[kFormatEnd] >= static_cast<char>(kOldestFormat) && bytes[kFormatEnd] < ' ';
}

std::vector<UnityObject> parse_unity_binary(std::string_view bytes, const std::string& file,
                                            const WantedObjects& wanted) {
  return BinaryFile(bytes, file).objects(wanted);
}

}  // namespace ghostrun
