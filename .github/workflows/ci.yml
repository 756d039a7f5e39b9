name: CI
on:
  push:
    branches: [main]
  pull_request:
  merge_group:
  workflow_call:
permissions:
  contents: read
jobs:
  ci:
    # This image has Node and conda, so .ci/run needs no set-up action.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Allow the network namespace that act runs in
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
