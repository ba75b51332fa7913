# Builds, tests and packages with each system's own compiler.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      CCACHE_DIR: ${{ github.workspace }}/.cache/ccache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .cache/ccache
          key: ccache-${{ matrix.system }}-${{ github.sha }}
          restore-keys: ccache-${{ matrix.system }}-
      - run: installer/bootstrap test
      - run: installer/bootstrap package
      - uses: actions/upload-artifact@v4
        with:
          name: ninefold-${{ matrix.system }}
          path: build-release/packages
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 150
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: vcpkg-${{ github.sha }}
          restore-keys: vcpkg-
      - name: Install the libraries and NSIS
        run: |
          # vcpkg's own port leaves out wxUIActionSimulator, which types for the window's tests.
          port=$RUNNER_TEMP/wxwidgets
          cp -R "$VCPKG_INSTALLATION_ROOT/ports/wxwidgets" "$port"
          sed -i 's/wxUSE_UIACTIONSIMULATOR=OFF/wxUSE_UIACTIONSIMULATOR=ON/' "$port/portfile.cmake"
          vcpkg install --triplet x64-windows --overlay-ports="$port" \
            wxwidgets pugixml 'cairo[core]' cli11 gumbo pcre2 libunistring nlohmann-json zlib \
            'opencv4[core]' libjpeg-turbo libpng libwebp \
            boost-dll boost-tokenizer boost-test boost-property-tree
          choco install nsis --no-progress
      - name: Build
        run: |
          cmake -S . -B build -A x64 -DX_VCPKG_APPLOCAL_DEPS_INSTALL=ON \
            --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          cmake --build build --config Release --parallel
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error
      - run: cmake --build build --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ninefold-windows
          path: |
            build/packages/*.exe
            build/packages/*.zip
          if-no-files-found: error
