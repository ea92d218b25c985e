# NOT YET RUN. This workflow has only been checked with actionlint, and nobody has built Kernelscope on a Mac.
name: Build, test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run test -j 4
      - run: ./run deb
      - run: ./run portable
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/kernelscope_*.deb
            build/kernelscope-*-linux-*

  # The tests know the path of their sources, so these lie at one that Windows can have too.
  windows-build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/kernelscope/windows
          key: windows-${{ hashFiles('resources/packaging/windows/dependencies', 'resources/packaging/windows/toolchain.cmake') }}
      - run: cp -r . /kernelscope && /kernelscope/run windows test
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            /kernelscope/build/kernelscope-*-windows.zip
            /kernelscope/build/kernelscope-*-setup.exe
      - uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: |
            /kernelscope/build/windows/*_tests.exe
            /kernelscope/build/windows/kernelscope.com
            /kernelscope/build/windows/fonts

  windows:
    needs: windows-build
    runs-on: windows-2022
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - uses: actions/download-artifact@v4
        with:
          name: windows-tests
          path: build/windows
      - name: Test
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          New-Item -ItemType Junction -Path \kernelscope -Target $PWD
          build\windows\core_tests.exe
          build\windows\cli_tests.exe
      - name: Install, run the XOR lesson, and uninstall
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $folder = "$env:LOCALAPPDATA\Programs\Kernelscope"
          Start-Process -Wait (Get-Item kernelscope-*-setup.exe) /S
          & "$folder\kernelscope.com" render --lesson xor -o xor.pdf
          Start-Process -Wait "$folder\uninstall.exe" /S
          if (Test-Path $folder) { throw "The uninstaller left files behind." }

  # Homebrew has neither QCustomPlot nor the first version of STIX, so they come from Debian.
  macos-parts:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get update && apt-get install -y --no-install-recommends dpkg-dev fonts-inter fonts-stix
          resources/packaging/windows/dependencies "$PWD/parts" qcustomplot
          xargs install -D -m 644 -t parts/fonts <resources/packaging/fonts.txt
          for package in fonts-inter fonts-stix; do cp "/usr/share/doc/$package/copyright" "parts/licences/$package.txt"; done
      - uses: actions/upload-artifact@v4
        with:
          name: macos-parts
          path: parts

  macos:
    needs: macos-parts
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: macos-parts
          path: parts
      - run: brew install cmake ninja qt eigen boost fast_float highway cgif libzip libmatio libsvm
      - name: Build and test
        run: |
          cp parts/fonts/* ~/Library/Fonts
          cmake -S . -B build -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_OSX_DEPLOYMENT_TARGET=15.0 \
              -DQCUSTOMPLOT_SOURCE_DIR="$PWD/parts/src/qcustomplot"
          cmake --build build
          ctest --test-dir build --output-on-failure
      - name: Package
        run: |
          cmake --install build --component program --prefix disk
          contents=disk/Kernelscope.app/Contents
          cp -R parts/fonts parts/licences "$contents/Resources"
          # The commands that draw need this plugin, which macdeployqt leaves out.
          mkdir -p "$contents/PlugIns/platforms"
          cp "$(qtpaths --plugin-dir)/platforms/libqoffscreen.dylib" "$contents/PlugIns/platforms"
          macdeployqt disk/Kernelscope.app -executable="$contents/PlugIns/platforms/libqoffscreen.dylib" -codesign=-
          "$contents/MacOS/Kernelscope" render --lesson xor -o xor.pdf
          hdiutil create -volname Kernelscope -srcfolder disk kernelscope-macos.dmg
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: kernelscope-macos.dmg
