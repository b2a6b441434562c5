#include "unity/meshes.h"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstring>
#include <map>

#include "meshes/polygon.h"
#include "unity/hierarchy.h"
#include "world/polyhedron.h"

namespace ghostrun {
namespace {

// Turns a profile of radii and heights about the Y axis.
Triangles lathe(std::span<const Vec2> profile, std::uint32_t sides, double size) {
  Triangles mesh;
  for (const Vec2 point : profile) {
    const auto ring = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t side = 0; side < sides; ++side) {
      const SinCos way = sin_cos(360.0 * side / sides);
      mesh.vertices.push_back(Vec3{way.sin * point.x, point.y, way.cos * point.x} * size);
      if (ring == 0) continue;
      const std::uint32_t next = (side + 1) % sides;
      mesh.corners.insert(mesh.corners.end(), {{ring - sides + side, ring + next, ring + side},
                                               {ring - sides + side, ring - sides + next, ring + next}});
    }
  }
  return mesh;
}

Triangles round_mesh(double shaft, double size) {
  std::vector<Vec2> profile;
  for (const double end : {-1.0, 1.0}) {
    for (int step = 0; step <= 8; ++step) {
      const SinCos latitude = sin_cos(step * 11.25 + std::min(end, 0.0) * 90);
      profile.push_back({latitude.cos / 2, latitude.sin / 2 + end * shaft / 2});
    }
  }
  return lathe(profile, 24, size);
}

BuiltInMesh box_mesh(const char* name, Vec3 size, std::size_t unity_triangles) {
  BuiltInMesh box{name, {}, unity_triangles, size};
  for (const Face& face : make_box({size * -0.5, size * 0.5}, {1, 1, 1}).faces) {
    const auto first = static_cast<std::uint32_t>(box.triangles.vertices.size());
    box.triangles.vertices.insert(box.triangles.vertices.end(), face.corners.begin(),
                                  face.corners.begin() + face.count);
    for (std::uint32_t next = 2; next < face.count; ++next)
      box.triangles.corners.push_back({first, first + next - 1, first + next});
  }
  return box;
}

// It faces the way of the cross product of its half sides.
BuiltInMesh sheet_mesh(const char* name, Vec3 first, Vec3 second, std::size_t unity_triangles) {
  return {name,
          {{-first - second, first - second, first + second, second - first}, {{0, 1, 2}, {0, 2, 3}}},
          unity_triangles,
          (first + second) * 2};
}

[[noreturn]] void refuse_mesh(const std::string& fault) {
  throw InputError({}, "its stored mesh " + fault, "save it again without compression, or export it as a model");
}

template <class T>
T hex_at(std::string_view hex, double byte) {
  std::array<unsigned char, sizeof(T)> bytes{};
  if (byte < 0 || 2 * (byte + sizeof(T)) > static_cast<double>(hex.size())) refuse_mesh("is cut off");
  const char* digits = hex.data() + 2 * static_cast<std::size_t>(byte);
  for (unsigned char& value : bytes) {
    if (std::from_chars(digits, digits + 2, value, 16).ptr != digits + 2) refuse_mesh("is damaged");
    digits += 2;
  }
  return std::bit_cast<T>(bytes);
}

// Of the first stream, which has the positions.
double stride_of(const NodePtr& data) {
  // Bytes a component, by format. The formats were numbered anew in 2017 and 2019.
  constexpr std::array kBefore2019{4, 2, 1, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
  constexpr std::array kSince2019{4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4, 4};
  const bool is_new = number_at(data, "serializedVersion") >= 3;
  double stride = 0;
  for (const NodePtr& channel : items_at(data, "m_Channels")) {
    const double dimension = std::fmod(number_at(channel, "dimension"), 16);
    const auto format = static_cast<std::size_t>(std::clamp(number_at(channel, "format"), 0.0, 12.0));
    if (number_at(channel, "stream") == 0 && dimension > 0)
      stride = std::max(stride, number_at(channel, "offset") + dimension * (is_new ? kSince2019 : kBefore2019)[format]);
  }
  return std::ceil(stride / 4) * 4;
}

void add_quad(const std::array<std::uint32_t, 4>& quad, Triangles& mesh) {
  const auto [a, b, c, d] = quad;
  for (const Corners& corners : triangles_of_face(mesh.vertices, quad, {{a, b, c}, {a, c, d}}))
    mesh.corners.push_back(corners);
}

}  // namespace

std::optional<BuiltInMesh> built_in_mesh(std::int64_t id) {
  // The three older round ones are taken to be twice the size.
  const double size = id >= 10203 && id <= 10205 ? 2 : 1;
  switch (id) {
    case 10202: return box_mesh("Cube", {1, 1, 1}, 12);
    case 10209: return sheet_mesh("Plane", {0, 0, 5}, {5, 0, 0}, 200);
    case 10210: return sheet_mesh("Quad", {0, 0.5, 0}, {0.5, 0, 0}, 2);
    case 10203:
    case 10206:
      return BuiltInMesh{"Cylinder", lathe(std::array<Vec2, 4>{{{0, -1}, {0.5, -1}, {0.5, 1}, {0, 1}}}, 20, size)};
    case 10204:
    case 10207: return BuiltInMesh{"Sphere", round_mesh(0, size)};
    case 10205:
    case 10208: return BuiltInMesh{"Capsule", round_mesh(1, size)};
    default: return std::nullopt;
  }
}

Triangles stored_mesh(const NodePtr& fields) {
  const NodePtr data = field_at(fields, "m_VertexData");
  const std::vector channels = items_at(data, "m_Channels");
  if (number_at(fields, "m_MeshCompression") != 0) refuse_mesh("is compressed");
  if (channels.empty() || number_at(channels[0], "format") != 0 || number_at(channels[0], "dimension") < 3 ||
      stride_of(data) < 12)
    refuse_mesh("has no positions as three floats");

  Triangles mesh;
  const std::string vertices = text_at(data, "_typelessdata");
  const double count = number_at(data, "m_VertexCount");
  const double stride = stride_of(data);
  const double offset = number_at(channels[0], "offset");
  while (static_cast<double>(mesh.vertices.size()) < count) {
    const double at = static_cast<double>(mesh.vertices.size()) * stride + offset;
    const Vec3 vertex = mesh.vertices.emplace_back(
        Vec3{hex_at<float>(vertices, at), hex_at<float>(vertices, at + 4), hex_at<float>(vertices, at + 8)});
    if (!(length(vertex) <= limits::kMagnitude)) refuse_mesh("has a vertex that is no number");
  }

  const std::string indices = text_at(fields, "m_IndexBuffer");
  const double width = number_at(fields, "m_IndexFormat") == 1 ? 4 : 2;
  for (const NodePtr& part : items_at(fields, "m_SubMeshes")) {
    const double topology = number_at(part, "topology");
    const double first = number_at(part, "firstByte");
    const double base = number_at(part, "baseVertex");
    const auto corner = [&](std::uint32_t place) {
      const double index = base + (width == 4 ? hex_at<std::uint32_t>(indices, first + place * width)
                                              : hex_at<std::uint16_t>(indices, first + place * width));
      if (index < 0 || index >= count || mesh.corners.size() > indices.size()) refuse_mesh("is damaged");
      return static_cast<std::uint32_t>(index);
    };
    // 0 is triangles and 2 is quads. Lines and points block nothing.
    const std::uint32_t sides = topology == 2 ? 4 : 3;
    const double used = topology == 0 || topology == 2 ? number_at(part, "indexCount") : 0;
    for (std::uint32_t start = 0; start + sides <= used; start += sides) {
      const Corners one{corner(start), corner(start + 1), corner(start + 2)};
      sides == 3 ? mesh.corners.push_back(one) : add_quad({one[0], one[1], one[2], corner(start + 3)}, mesh);
    }
  }
  return mesh;
}

Triangles pro_builder_mesh(const NodePtr& fields) {
  const bool is_old = field_at(fields, "_quads") != nullptr;
  const std::vector faces = items_at(fields, is_old ? "_quads" : "m_Faces");
  Triangles mesh;
  for (const NodePtr& vertex : items_at(fields, is_old ? "_vertices" : "m_Positions"))
    mesh.vertices.push_back(vec3_at(vertex, ""));
  for (const NodePtr& face : faces) {
    const std::vector<NodePtr> indices = whole_numbers_of(field_at(face, is_old ? "_indices" : "m_Indexes"), 4);
    const auto corner = [&](std::size_t place) {
      const double index = number_at(indices[place], "");
      if (index < 0 || index >= static_cast<double>(mesh.vertices.size())) refuse_mesh("is damaged");
      return static_cast<std::uint32_t>(index);
    };
    for (std::size_t first = 0; first + 3 <= indices.size(); first += 3)
      mesh.corners.push_back({corner(first), corner(first + 1), corner(first + 2)});
  }
  return mesh;
}

void turn_inside_out(Triangles& mesh) {
  for (Corners& corners : mesh.corners) std::swap(corners[1], corners[2]);
}

std::string obj_text(const Triangles& triangles) {
  std::map<std::array<float, 3>, std::size_t> numbers;
  std::string vertices;
  std::string faces;
  for (const Corners& corners : triangles.corners) {
    if (!normal_of(triangles.vertices[corners[0]], triangles.vertices[corners[1]], triangles.vertices[corners[2]]))
      continue;
    faces += 'f';
    for (const std::uint32_t corner : corners) {
      const Vec3 at = triangles.vertices[corner];
      const std::array point{static_cast<float>(at.x) + 0.0F, static_cast<float>(at.y) + 0.0F,
                             static_cast<float>(at.z) + 0.0F};
      const auto [number, is_new] = numbers.emplace(point, numbers.size() + 1);
      if (is_new) vertices += fmt::format("v {} {} {}\n", point[0], point[1], point[2]);
      faces += fmt::format(" {}", number->second);
    }
    faces += '\n';
  }
  return vertices + faces;
}

}  // namespace ghostrun
