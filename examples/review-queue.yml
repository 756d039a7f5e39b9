# Each worker takes one pull request a run. They need no concurrency group: the claims keep them apart.
name: Review queue
on:
  schedule: [{ cron: "*/20 * * * *" }]
  workflow_dispatch:
permissions: { actions: read, checks: read, contents: read, issues: read, pull-requests: write, statuses: write }
jobs:
  worker:
    runs-on: ubuntu-latest
    # Shorter than stale-after, so that the claim needs no renewal.
    timeout-minutes: 25
    strategy:
      fail-fast: false
      matrix:
        worker: [a, b, c]
    env:
      # Runs can overlap, and workers that run at the same time need different names.
      WORKER: ${{ matrix.worker }}-${{ github.run_id }}
    steps:
      - id: claim
        uses: OWNER/review-gate/actions/claim-review@v1
        with:
          worker: ${{ env.WORKER }}
          stale-after: 30m
      # The code may be a fork's, and this job can write. It is here to be read: run none of it.
      - id: checkout
        if: steps.claim.outputs.decision == 'full-review' || steps.claim.outputs.decision == 'follow-up'
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ steps.claim.outputs.head }}
          path: change
          fetch-depth: 0
          persist-credentials: false
      # Replace my-agent with yours, given the review-queue skill. It reads CLAIM and change/, and writes REVIEW.
      - id: review
        if: steps.checkout.outcome == 'success'
        run: |
          my-agent
          echo "file=$REVIEW" >> "$GITHUB_OUTPUT"
        env:
          CLAIM: ${{ steps.claim.outputs.report-file }}
          REVIEW: ${{ runner.temp }}/review.json
      - id: post
        if: steps.claim.outputs.claim-id
        uses: OWNER/review-gate/actions/post-review@v1
        with:
          worker: ${{ env.WORKER }}
          claim-id: ${{ steps.claim.outputs.claim-id }}
          review: ${{ steps.review.outputs.file }}
          status-context: agent-review
      - name: Give the pull request back
        if: (failure() || cancelled()) && steps.claim.outputs.claim-id
        uses: OWNER/review-gate/actions/claim-review@v1
        with:
          operation: release
          worker: ${{ env.WORKER }}
          claim-id: ${{ steps.claim.outputs.claim-id }}
