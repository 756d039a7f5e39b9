# One round by Claude on one pull request: it fixes, pushes and answers. fix-findings.yml starts it.
# It needs Claude's GitHub App, the secret ANTHROPIC_API_KEY, and in the variable AGENT_OWNER the login of whom to call.
name: Agent round
on:
  workflow_dispatch:
    inputs:
      pull-request: { description: The number of a pull request., type: number, required: true }
permissions: {}
concurrency: agent-round-${{ inputs.pull-request }}
env:
  GH_REPO: ${{ github.repository }}
  PR: ${{ inputs.pull-request }}
jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions: { actions: read, checks: read, contents: read, id-token: write, pull-requests: read, statuses: read }
    outputs:
      answers: ${{ steps.answers.outputs.json }}
      stuck: ${{ steps.todo.outputs.state == 'needs-person' || steps.todo.outputs.state == 'work' && steps.todo.outputs.rounds-left == '0' }}
    steps:
      - id: pr # A fork's pull request gets no branch here, and so no round.
        run: gh pr view "$PR" --json headRefName,isCrossRepository --jq 'select(.isCrossRepository | not) | "branch=" + .headRefName' >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - id: todo
        if: steps.pr.outputs.branch
        uses: OWNER/review-gate/actions/todo@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          gate-status: review-gate
          profile: balanced # Once you have a policy file, set it there.
      - id: checkout
        if: steps.todo.outputs.state == 'work' && steps.todo.outputs.rounds-left != '0'
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: refs/heads/${{ steps.pr.outputs.branch }}
          persist-credentials: false
      - if: steps.checkout.outcome == 'success'
        uses: anthropics/claude-code-action@e90deca47693f9457b72f2b53c17d7c445a87342 # v1.0.171
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          allowed_bots: github-actions
          prompt: |
            Work through ${{ steps.todo.outputs.prompt-file }}. Commit your fixes, and run `git push origin HEAD`.
            Do not run review-gate: write the array of answers to ${{ runner.temp }}/answers.json.
          claude_args: >-
            --add-dir ${{ runner.temp }}
            --allowedTools "Edit,Write,Bash(git add:*),Bash(git commit:*),Bash(git rev-parse HEAD),Bash(git push origin HEAD)"
      - id: answers
        if: steps.checkout.outcome == 'success'
        run: jq -r 'select(length > 0) | "json=" + tojson' "$RUNNER_TEMP/answers.json" >> "$GITHUB_OUTPUT"

  # A job of its own keeps these permissions off the agent's runner.
  answer:
    needs: fix
    if: needs.fix.outputs.answers
    runs-on: ubuntu-slim
    permissions: { actions: write, checks: read, contents: write, pull-requests: write, statuses: read }
    steps:
      - uses: OWNER/review-gate/actions/respond@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          answers: ${{ needs.fix.outputs.answers }}
      # This token's answers start no workflow, so the gate is started by its file name.
      - run: gh workflow run review-gate.yml
        env:
          GH_TOKEN: ${{ github.token }}

  call-a-person:
    needs: [fix, answer]
    if: failure() || needs.fix.outputs.stuck == 'true'
    runs-on: ubuntu-slim
    permissions: { contents: read, pull-requests: write }
    steps:
      - run: gh pr edit "$PR" --add-assignee "${PERSON:?Set the variable AGENT_OWNER.}"
        env:
          GH_TOKEN: ${{ github.token }}
          PERSON: ${{ vars.AGENT_OWNER }}
