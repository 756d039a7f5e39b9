# Require the status `review-gate`, not the job. The repository variable REVIEW_GATE=off lets everything pass.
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
      - uses: OWNER/review-gate/actions/review-state@v1
        id: gate
        with:
          status-context: review-gate
          post-threads: true
          comment: true
          profile: balanced # Once you have a policy file, set it there.
          share-wait: true
          timeout: ${{ github.event.pull_request && vars.REVIEW_GATE != 'off' && '12m' || '0' }}
          fail-on: ${{ vars.REVIEW_GATE == 'off' && 'none' || '' }}
