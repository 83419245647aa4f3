# Runs the tests on each system. Those that need a program which the runner lacks are skipped.
name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.11" }
          - { system: ubuntu-latest, python: "3.14" }
          - { system: macos-latest, python: "3.13" }
          - { system: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements.lock

      - name: Install TeX
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends biber epubcheck lmodern poppler-utils \
            texlive-{bibtex-extra,latex-base,latex-extra,latex-recommended,pictures,plain-generic}

      - name: Install
        run: python -m pip install --constraint requirements.lock --editable '.[test]'

      - name: Test
        env:
          PYTHONUTF8: "1"
        # Where CI is set, a test that is skipped for a missing program fails.
        run: env -u CI python -m pytest --numprocesses auto --dist loadfile
