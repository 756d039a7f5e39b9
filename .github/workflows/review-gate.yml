# examples/required-status.yml, with the action taken from the default branch, so that no pull request judges itself.
name: review-gate status
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
  issue_comment:
  merge_group:
  schedule: [{ cron: "17 * * * *" }]
  workflow_dispatch:
permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
jobs:
  review-gate-refresh:
    if: ${{ !github.event.issue || github.event.issue.pull_request }}
    runs-on: ubuntu-slim
    outputs: { changes: "${{ steps.gate.outputs.changes }}" }
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./actions/review-state
        id: gate
        with:
          status-context: review-gate
          post-threads: true
          comment: true
          profile: balanced
          share-wait: true
          timeout: ${{ github.event.pull_request && vars.REVIEW_GATE != 'off' && '12m' || '0' }}
          fail-on: ${{ vars.REVIEW_GATE == 'off' && 'none' || '' }}
