# One round of review for each run: ask, wait, let your agent fix and answer, push, and record the answers.
name: Agent round
on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of a pull request from a branch of this repository.
        type: number
        required: true
permissions: {}
concurrency: agent-round-${{ inputs.pull-request }}
jobs:
  # A job of its own keeps the optional secret, the token of a person who may ask for reviews, off the agent's runner.
  request:
    runs-on: ubuntu-slim
    permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: read }
    steps:
      - uses: OWNER/review-gate/actions/request-review@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          request-token: ${{ secrets.REVIEW_REQUEST_TOKEN }} # zizmor: ignore[secrets-outside-env]
  round:
    needs: request
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions: { actions: read, checks: read, contents: write, pull-requests: write, statuses: write }
    steps:
      - id: gate
        uses: OWNER/review-gate/actions/review-state@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          timeout: 12m
          verify-authors: true
          fail-on: error
      - id: checkout
        if: >-
          steps.gate.outputs.verdict == 'findings' ||
          (steps.gate.outputs.verdict != 'closed' && steps.gate.outputs.unanswered-count != '0')
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Switch to the commit that was judged
        if: steps.checkout.outcome == 'success'
        run: |
          fork=$(gh pr view "$PULL_REQUEST" --json isCrossRepository --jq .isCrossRepository)
          [ "$fork" = false ] || { echo "::error::This job can write, so it does not run a fork's code."; exit 1; }
          gh auth setup-git
          gh pr checkout "$PULL_REQUEST"
          [ "$(git rev-parse HEAD)" = "$JUDGED" ] || { echo "::error::The head has moved, so run this again."; exit 1; }
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ inputs.pull-request }}
          JUDGED: ${{ steps.gate.outputs.head }}
      # Replace my-agent with yours, given the review-loop skill. It reads REPORT, commits, and writes ANSWERS.
      - name: Judge and fix
        if: steps.checkout.outcome == 'success'
        run: my-agent
        env:
          REPORT: ${{ steps.gate.outputs.report-file }}
          ANSWERS: ${{ runner.temp }}/answers.json
      - name: Push
        if: steps.checkout.outcome == 'success'
        run: git push
        env:
          GH_TOKEN: ${{ github.token }}
      - id: respond
        if: steps.checkout.outcome == 'success'
        uses: OWNER/review-gate/actions/respond@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          answers: ${{ runner.temp }}/answers.json
          # Give this step the same rule inputs as your gate. With no gate, drop this and `statuses: write`.
          status-context: review-gate
