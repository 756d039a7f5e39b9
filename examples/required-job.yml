# Require the job `review-gate-verdict`. The repository variable REVIEW_GATE=off skips it, and a skipped job passes.
name: review-gate job
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
  merge_group:
permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
jobs:
  review-gate-verdict:
    # A fork's run is given no variables, so the repository's topic review-gate-off skips it too.
    if: vars.REVIEW_GATE != 'off' && !contains(github.event.repository.topics, 'review-gate-off')
    runs-on: ubuntu-slim
    steps:
      - uses: OWNER/review-gate/actions/wait-for-copilot@v1
