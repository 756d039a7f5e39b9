# Spends on slow work only once the review is clean. Do not require this job: it passes on findings.
name: After review
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review]
permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
jobs:
  after-review:
    runs-on: ubuntu-latest
    steps:
      - id: gate
        uses: OWNER/review-gate/actions/wait-for-copilot@v1
        with:
          fail-on: error
      - name: Go ahead
        if: steps.gate.outputs.verdict == 'clean'
        run: echo "Deploy a preview of $COMMIT here."
        env:
          COMMIT: ${{ steps.gate.outputs.head }}
      - name: Hold back
        if: steps.gate.outputs.verdict != 'clean'
        run: echo "$NEXT"
        env:
          NEXT: ${{ steps.gate.outputs.next }}
