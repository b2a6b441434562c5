# shellcheck shell=bash
# For builds that can't use Debian's binaries, and so build its source packages. They set WORK, PREFIX, which the
# libraries go to, and TOOLCHAIN, an array of CMake's options.

# Unpacks it into $WORK/sources/$1. The machine's own apt lists are left alone.
fetch_source() {
  local apt=$WORK/sources/apt
  local options=(-qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$apt/lists"
    -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)")
  if [[ ! -f $apt/updated ]]; then
    mkdir -p "$apt/lists/partial"
    echo 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian bookworm main' \
      >"$apt/sources.list"
    apt-get "${options[@]}" update
    touch "$apt/updated"
  fi
  [[ -d $WORK/sources/$1 ]] ||
    (cd "$apt" && apt-get "${options[@]}" source --download-only "$1" && dpkg-source -q --no-check -x "$1"_*.dsc "../$1" >/dev/null)
}

# usage: build_source PACKAGE [CMAKE OPTION...]
build_source() {
  local package=$1 folder=$WORK/sources/$1-build
  shift
  [[ ! -f $folder/installed ]] || return 0
  echo "dev: building Debian's $package" >&2
  fetch_source "$package"
  mkdir -p "$folder"
  {
    cmake -S "$WORK/sources/$package" -B "$folder" -G Ninja "${TOOLCHAIN[@]}" -DCMAKE_BUILD_TYPE=Release \
      -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG -w' -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_INSTALL_LIBDIR=lib \
      -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON "$@" &&
      cmake --build "$folder" --parallel "$(nproc)" --target "${ONLY[@]:-install}"
  } >"$folder/log" 2>&1 || { tail -n 40 "$folder/log" >&2 && return 1; }
  touch "$folder/installed"
}

# Those that have the standard library's types in their interfaces.
build_cxx_libraries() {
  build_source fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF
  build_source yaml-cpp -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF
  build_source pugixml
}

# Those whose arithmetic shows in a run. Of Bullet, only the two archives are made.
build_physics_libraries() {
  build_source recastnavigation -DRECASTNAVIGATION_{DEMO,TESTS,EXAMPLES}=OFF
  local ONLY=({BulletCollision,LinearMath}-float64)
  build_source bullet -DUSE_DOUBLE_PRECISION=ON -DBUILD_{BULLET2_DEMOS,BULLET3,CPU_DEMOS,EXTRAS,OPENGL3_DEMOS,UNIT_TESTS}=OFF \
    -DCMAKE_ARCHIVE_OUTPUT_DIRECTORY="$PREFIX/lib" -DCMAKE_DISABLE_FIND_PACKAGE_OpenGL=ON
}
