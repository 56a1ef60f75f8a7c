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
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
