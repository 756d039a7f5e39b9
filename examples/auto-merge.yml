# Turns on auto-merge for a head that has passed, and off for one that has not. Require the status `review-gate` first.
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

  review-gate-merge:
    needs: review-gate-refresh
    # A draft cannot have auto-merge, and marking it ready need not change its verdict. That gets an entry of its own.
    if: >-
      !cancelled() && (contains(needs.review-gate-refresh.outputs.changes, 'pullRequest')
      || needs.review-gate-refresh.outputs.changes == '[]' && github.event.action == 'ready_for_review')
    strategy:
      fail-fast: false
      matrix:
        change: ${{ fromJSON(needs.review-gate-refresh.outputs.changes == '[]' && '[{"ready":true}]' || needs.review-gate-refresh.outputs.changes) }}
    runs-on: ubuntu-slim
    permissions: { contents: write, pull-requests: write, statuses: read }
    steps:
      - run: |
          view() { gh pr view "$PR" --json autoMergeRequest,headRefOid,isCrossRepository,isDraft --jq "$1"; }
          head=$(view 'select(.isCrossRepository or .isDraft | not).headRefOid')
          [ "$head" = "$JUDGED" ] || exit 0
          status=$(gh api --paginate "repos/$GH_REPO/commits/$head/status" --jq '.statuses[] | select(.context == "review-gate").state')
          if [ "$MAY_MERGE $status" = "true success" ]; then
            gh pr merge "$PR" --auto --squash --match-head-commit "$head"
          elif [ "$(view .autoMergeRequest.enabledAt)" ]; then
            gh pr merge "$PR" --disable-auto
          fi
        env:
          # A merge by the workflow's own token starts no workflow, and cannot join a merge queue.
          GH_TOKEN: ${{ secrets.MERGE_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env]
          GH_REPO: ${{ github.repository }}
          PR: ${{ matrix.change.pullRequest || github.event.pull_request.number }}
          JUDGED: ${{ matrix.change.head || github.event.pull_request.head.sha }}
          # Findings under a green status are threads that GitHub holds the merge for, so the last Resolve merges.
          MAY_MERGE: ${{ matrix.change.passed || (matrix.change.ready || matrix.change.verdict == 'findings') && vars.REVIEW_GATE != 'off' }}
