name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y libgl1 libegl1 libgl1-mesa-dri fonts-noto-cjk
      - run: ./run lint
      # The tests on real photos skip here, since those photos may not be published.
      - run: ./run test

  test-elsewhere:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[test]"
      # These machines have no OpenGL to draw off screen with, and Buildozer needs Linux.
      - run: python -m pytest --ignore tests/ui/app --ignore tests/ui/platform/android

  site:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v5
      # All sites of one origin can read and clear each other's storage.
      - name: Check that the site has an origin of its own
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
        run: |
          if [ -n "$BASE_PATH" ]; then
            echo "::error::This site would share its saved games with other sites; see docs/releasing.md."
            exit 1
          fi
      - run: ./run web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

  wheel:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # A phone takes an APK for an update only if its version is higher.
      - name: Check that the tag is the version in pyproject.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - uses: actions/upload-artifact@v4
        with:
          name: release-wheel
          path: dist/*.whl
          if-no-files-found: error

  bundle:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that stays, since a bundle needs a C library as new as its builder's.
          - { os: ubuntu-24.04, name: linux, format: gztar }
          - { os: macos-15, name: macos, format: gztar }
          - { os: windows-2025, name: windows, format: zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libgl1 libegl1 libgl1-mesa-dri
      - run: python -m pip install --editable ".[bundle]"
      - run: python -m tools.bundle
      - run: dist/kingdomino/kingdomino score fixtures/table.jpg | grep "Pink wins with 38 points"
      - run: >-
          python -c "import shutil; shutil.make_archive(
          'dist/kingdomino-${{ matrix.name }}', '${{ matrix.format }}', 'dist', 'kingdomino')"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: dist/kingdomino-${{ matrix.name }}.*
          if-no-files-found: error

  apk:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - name: Unpack the signing key
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -z "$KEYSTORE" ] || [ -z "$PASSWORD" ]; then
            echo "::error::The signing key's secrets are not set; see docs/releasing.md."
            exit 1
          fi
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/release.keystore"
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.buildozer
            .buildozer
          key: buildozer-${{ hashFiles('buildozer.spec') }}
      - run: >-
          sudo apt-get update && sudo apt-get install -y autoconf automake autopoint cmake gettext
          libffi-dev libltdl-dev libssl-dev libtool pkg-config zlib1g-dev
      - run: pip install "buildozer==1.6.*" "cython<3.1" setuptools
      # Building the package compiles its catalogues, which Buildozer then copies.
      - run: pip wheel --no-deps --wheel-dir build .
      - run: buildozer android release
        env:
          P4A_RELEASE_KEYSTORE: ${{ runner.temp }}/release.keystore
          P4A_RELEASE_KEYSTORE_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          P4A_RELEASE_KEYALIAS: kingdomino
          P4A_RELEASE_KEYALIAS_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-apk
          path: bin/*-release.apk
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, wheel, bundle, apk]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --verify-tag --generate-notes --notes "$NOTES"
        env:
          NOTES: >-
            On a Mac, unpack the bundle and run `xattr -dr com.apple.quarantine kingdomino` once,
            or it will not open.
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
