# On a release, runs build.yml in the repository `builds`, and attaches its artifacts to the release.
# It needs a GitHub App with "Actions: write" there. build.yml needs a workflow_dispatch input `version`.
name: Release build
on:
  release: { types: [published] }
permissions: { contents: write }
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - id: app
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ vars.BUILD_APP_CLIENT_ID }}
          private-key: ${{ secrets.BUILD_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          repositories: builds
          permission-actions: write
      - id: build
        uses: OWNER/review-gate/actions/dispatch-and-watch@v1
        with:
          token: ${{ steps.app.outputs.token }}
          repository: ${{ github.repository_owner }}/builds
          workflow: build.yml
          inputs: |
            version=${{ github.event.release.tag_name }}
          timeout: 50m # An App's token lasts an hour.
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          github-token: ${{ steps.app.outputs.token }}
          repository: ${{ github.repository_owner }}/builds
          run-id: ${{ steps.build.outputs.run-id }}
          path: assets
          merge-multiple: true
      - run: gh release upload "$TAG" assets/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
