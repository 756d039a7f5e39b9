# Hands findings to a fixing agent, by starting agent-round.yml or copilot-round.yml from the default branch.
# The first job is required-status.yml. If you have a gate already, add only what follows it to that workflow.
name: review-gate status
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
  issue_comment:
  merge_group:
  schedule: [{ cron: "17 * * * *" }]
  workflow_dispatch:
permissions: {}
jobs:
  review-gate-refresh:
    if: ${{ !github.event.issue || github.event.issue.pull_request }}
    runs-on: ubuntu-slim
    permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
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

  review-gate-fix:
    needs: review-gate-refresh
    if: ${{ !cancelled() && contains(needs.review-gate-refresh.outputs.changes, 'findings') && vars.REVIEW_GATE != 'off' }}
    strategy:
      fail-fast: false
      matrix: { change: "${{ fromJSON(needs.review-gate-refresh.outputs.changes) }}" }
    runs-on: ubuntu-slim
    permissions: { actions: write, contents: read }
    steps:
      - if: matrix.change.verdict == 'findings' && !matrix.change.awaitsReview
        run: gh workflow run agent-round.yml -f "pull-request=$PR"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PR: ${{ matrix.change.pullRequest }}
