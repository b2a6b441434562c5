# Builds an archive for each system, and holds what is in it to the goldens' very bits. For a tag, it drafts a release.
name: release
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -qq -y curl git
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - run: GHOSTRUN_DEMAND_DOTNET=1 ./dev archive
      - run: |
          mkdir unpacked && tar -xzf build/ghostrun-*.tar.gz -C unpacked --strip-components=1
          unpacked/bin/ghostrun check --strict scenarios examples/scripts/scenarios
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/ghostrun-*.tar.gz
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: windows, runner: windows-2022, archive: zip}
          - {preset: macos, runner: macos-15, archive: tar.gz}
    runs-on: ${{ matrix.runner }}
    env:
      VCPKG_ROOT: ${{ github.workspace }}/build-vcpkg
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - run: git clone --quiet https://github.com/microsoft/vcpkg build-vcpkg
      - if: matrix.preset == 'windows'
        shell: cmd
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat"
          set "VCPKG_ROOT=%GITHUB_WORKSPACE%\build-vcpkg"
          cmake --preset windows && cmake --build --preset windows --target package
      - if: matrix.preset == 'macos'
        run: cmake --preset macos && cmake --build --preset macos --target package
      - shell: bash
        run: |
          mkdir unpacked && (cd unpacked && cmake -E tar xf ../build/ghostrun-*.${{ matrix.archive }})
          mv unpacked/ghostrun-* unpacked/ghostrun
          unpacked/ghostrun/bin/ghostrun check --strict scenarios examples/scripts/scenarios
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/ghostrun-*.${{ matrix.archive }}
          if-no-files-found: error

  draft:
    needs: [linux, desktop]
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "$GITHUB_REF_NAME" ghostrun-*
