name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
permissions: {}
jobs:
  check:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read
  publish:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    environment: release
    permissions:
      contents: write # To create the release and move the major tag.
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: |
          gh auth setup-git
          bash .ci/release "$GITHUB_REF_NAME"
        env:
          # Moving the major tag past a change to a workflow takes a permission that GITHUB_TOKEN cannot be given.
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}
