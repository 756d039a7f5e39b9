# Runs ci.yml for a pull request whose base is another branch, and reports the result as the status "stacked-ci".
# ci.yml needs a workflow_dispatch trigger, on the default branch and on the pull request's.
name: Stacked CI
on:
  pull_request:
    branches-ignore: [main] # the bases that ci.yml already covers
permissions:
  actions: write
  statuses: write
concurrency:
  group: stacked-ci-${{ github.event.pull_request.number }}
  cancel-in-progress: true
jobs:
  dispatch:
    # A fork's branch cannot be dispatched here.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    steps:
      - id: ci
        uses: OWNER/review-gate/actions/dispatch-and-watch@v1
        with:
          workflow: ci.yml
          status-context: stacked-ci
          cancel-on-exit: true
