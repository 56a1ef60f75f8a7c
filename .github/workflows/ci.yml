name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian, as .ci/run expects: Ubuntu's Chromium package is a snap.
    container: node:22-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          # One test builds an earlier release, to check that its campaigns still open.
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
