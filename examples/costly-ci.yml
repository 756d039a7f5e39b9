# Runs e2e.yml once for each head that has passed review, and posts the result as the status `e2e`. That workflow needs
# a workflow_dispatch input `key`, and `run-name: e2e ${{ inputs.key }}`.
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

  review-gate-e2e:
    needs: review-gate-refresh
    if: ${{ !cancelled() && contains(needs.review-gate-refresh.outputs.changes, 'pullRequest') }}
    strategy:
      fail-fast: false
      matrix: { change: "${{ fromJSON(needs.review-gate-refresh.outputs.changes) }}" }
    # Of two jobs for one change, the second waits, and then finds the first one's run by its key.
    concurrency: e2e-${{ matrix.change.head }}-${{ matrix.change.verdict }}
    runs-on: ubuntu-latest
    permissions: { actions: write, contents: read, pull-requests: read, statuses: write }
    steps:
      - id: pr
        if: matrix.change.passed || vars.REVIEW_GATE == 'off'
        run: gh pr view "$PR" --json headRefOid,isCrossRepository --jq 'select(.isCrossRepository | not) | "head=" + .headRefOid' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PR: ${{ matrix.change.pullRequest }}
      - if: steps.pr.outputs.head == matrix.change.head
        uses: OWNER/review-gate/actions/dispatch-and-watch@v1
        with:
          workflow: e2e.yml
          pull-request: ${{ matrix.change.pullRequest }}
          expect-sha: ${{ matrix.change.head }}
          correlation-input: key
          correlation-value: ${{ matrix.change.head }}
          status-context: e2e
          cancel-on-exit: true
