name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      # Debian, because Ubuntu packages Chromium only as a snap.
      image: python:3.11-bookworm
      # The tests kill processes, whose orphans need an init to reap them.
      options: --init
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
