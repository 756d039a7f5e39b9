# Keeps one label, such as `review: clean`, and tells a chat through the webhook in the secret CHAT_WEBHOOK.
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

  # The gate can wait for minutes after a push, so the old commit's label is removed at once.
  review-gate-unlabel:
    if: github.event.action == 'synchronize' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-slim
    permissions: { contents: read, pull-requests: write }
    steps:
      - run: |
          old=$(gh pr view "$URL" --json labels --jq '[.labels[].name | select(startswith("review: "))] | join(",")')
          [ -z "$old" ] || gh pr edit "$URL" --remove-label "$old"
        env:
          GH_TOKEN: ${{ github.token }}
          URL: ${{ github.event.pull_request.html_url }}

  review-gate-label:
    needs: [review-gate-refresh, review-gate-unlabel]
    if: ${{ !cancelled() && contains(needs.review-gate-refresh.outputs.changes, 'pullRequest') }}
    strategy:
      fail-fast: false
      matrix: { change: "${{ fromJSON(needs.review-gate-refresh.outputs.changes) }}" }
    # Of two jobs for one change, the second waits, finds the label, and tells nobody.
    concurrency: label-${{ matrix.change.pullRequest }}-${{ matrix.change.head }}-${{ matrix.change.verdict }}
    runs-on: ubuntu-slim
    permissions: { contents: read, issues: write, pull-requests: write }
    env:
      URL: ${{ github.server_url }}/${{ github.repository }}/pull/${{ matrix.change.pullRequest }}
      LABEL: "review: ${{ matrix.change.verdict }}"
    steps:
      - id: label
        run: |
          view() { gh pr view "$URL" --json headRefOid,isCrossRepository,labels --jq "$1"; }
          head=$(view 'select(.isCrossRepository | not).headRefOid')
          old=$(view '[.labels[].name | select(startswith("review: "))] | join(",")')
          if [ "$head" != "$JUDGED" ] || [ "$old" = "$LABEL" ]; then exit 0; fi
          [ -z "$old" ] || gh pr edit "$URL" --remove-label "$old"
          gh api --silent "repos/$GITHUB_REPOSITORY/issues/$PR/labels" -f "labels[]=$LABEL"
          if [ "$(view .headRefOid)" = "$JUDGED" ]; then echo "new=true" >> "$GITHUB_OUTPUT"; else gh pr edit "$URL" --remove-label "$LABEL"; fi
        env:
          GH_TOKEN: ${{ github.token }}
          PR: ${{ matrix.change.pullRequest }}
          JUDGED: ${{ matrix.change.head }}
      - if: steps.label.outputs.new && matrix.change.verdict != 'pending'
        run: |
          [ -z "$WEBHOOK" ] || curl --fail --silent --show-error --json "{\"text\": \"$URL $LABEL\"}" "$WEBHOOK"
        env:
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK }} # zizmor: ignore[secrets-outside-env]
