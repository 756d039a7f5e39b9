# Require the status `review-gate`, not the job. The repository variable REVIEW_GATE=off lets everything pass.
# A bot's own event starts the gate, so no runner waits for its review. Copilot sends no such event.
name: review-gate status
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
  status:
  check_run: { types: [completed] }
  pull_request_review: { types: [submitted, dismissed] }
  issue_comment:
  merge_group:
  schedule: [{ cron: "17 * * * *" }]
  workflow_dispatch:
permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
jobs:
  review-gate-refresh:
    # A skipped job is free. This lets in a bot's last event, people and commands, and no fork's run, which cannot write.
    if: >-
      (!github.event.context || github.event.state != 'pending'
        && contains(fromJSON('["CodeRabbit", "Devin Review"]'), github.event.context))
      && (!github.event.check_run
        || contains(fromJSON('["coderabbitai", "cursor", "greptile-apps", "claude", "cubic-dev-ai", "sourcery-ai"]'), github.event.check_run.app.slug))
      && (!github.event.comment && !github.event.review || github.event.sender.type != 'Bot'
        || contains(github.event.comment.body, 'review-gate')
        || contains(fromJSON('["chatgpt-codex-connector[bot]", "gemini-code-assist[bot]"]'), github.event.sender.login)
        && !contains(github.event.comment.body, '"status":"running"') || startsWith(github.event.sender.login, 'qodo-'))
      && (!github.event.issue || github.event.issue.pull_request)
      && (!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository
        && (github.event.action != 'edited' || github.event.changes.base))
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
          # After a bot's event it waits only for late threads.
          timeout: ${{ (github.event.context || github.event.check_run || (github.event.comment || github.event.review) && github.event.sender.type == 'Bot') && vars.REVIEW_GATE != 'off' && '90s' || '0' }}
          # A bot that wakes it by posting can do so twice, so those waits are kept within one billed minute.
          settle: ${{ (github.event.comment || github.event.review) && '30s' || '60s' }}
          fail-on: ${{ vars.REVIEW_GATE == 'off' && 'none' || '' }}
