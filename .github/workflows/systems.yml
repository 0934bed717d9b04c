# What .ci/run cannot do on Debian: real Windows and macOS. See docs/reference/systems.md.
name: Systems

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
  test:
    name: ${{ matrix.system }}, ${{ matrix.maker }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, python: "3.11", maker: browser, named: msedge.exe }
          - { system: windows-11-arm, python: "3.13", maker: browser, named: msedge.exe }
          - { system: macos-latest, python: "3.13", maker: weasyprint, named: WeasyPrint }
    defaults:
      run:
        shell: bash
    env:
      MAKER: ${{ matrix.maker }}
      NAMED: ${{ matrix.named }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install Pango as the manual says
        if: runner.os == 'macOS'
        run: brew install weasyprint
      - name: Install as a user does, with no compiler
        run: python -m pip install --only-binary ':all:' --constraint constraints.txt .
      # A maker that is asked for by name is refused if it does not work, so HTML cannot pass for a PDF.
      - name: Print
        working-directory: ${{ runner.temp }}
        run: |
          facilitator doctor | tee doctor.txt
          grep --fixed-strings "$NAMED" doctor.txt
          facilitator new --players 24 --minutes 60
          facilitator print --pdf-with "$MAKER" --out printed
          facilitator report --summary --pdf-with "$MAKER" --out printed
          test -s printed/kit.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: printed-on-${{ matrix.system }}
          path: ${{ runner.temp }}/printed
      # The Arm job only installs and prints, which is all that differs there.
      - name: Test
        if: runner.arch != 'ARM64' || runner.os != 'Windows'
        run: |
          python -m pip install --constraint constraints.txt --editable '.[dev]'
          python -m pytest --numprocesses auto @tests/every-system.txt tests/printing/test_browser_maker.py
          python -m pytest -m sweep tests/web/test_serve.py

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Pango and the fonts for the ready kits
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-noto-cjk
      - run: make site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: output/site
          if-no-files-found: error
