# Asks Copilot, once for each commit, to fix one pull request. fix-findings.yml starts it.
# Copilot obeys only people, so it needs a person's token in the secret COPILOT_TOKEN. AGENT_OWNER is whom to call.
name: Copilot round
on:
  workflow_dispatch:
    inputs:
      pull-request: { description: The number of a pull request., type: number, required: true }
permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
concurrency: copilot-round-${{ inputs.pull-request }}
jobs:
  ask:
    runs-on: ubuntu-slim
    steps:
      - id: todo
        uses: OWNER/review-gate/actions/todo@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          gate-status: review-gate
          profile: balanced # Once you have a policy file, set it there.
      - if: steps.todo.outputs.state == 'work' || steps.todo.outputs.state == 'needs-person'
        run: |
          ask="[Agent] @copilot Work through this list for $JUDGED, push your fixes, and put the answers in your reply."
          due=$(ASK=$ask gh pr view "$PR" --json comments,isCrossRepository --jq '.isCrossRepository or any(.comments[]; .body | startswith(env.ASK)) | not')
          [ "$due" = true ] || exit 0
          if [ "$STUCK" = true ]; then
            gh pr edit "$PR" --add-assignee "${PERSON:?Set the variable AGENT_OWNER.}"
          else
            printf '%s\n\n' "$ask" | cat - "$PROMPT" | gh pr comment "$PR" --body-file -
          fi
        env:
          GH_TOKEN: ${{ secrets.COPILOT_TOKEN }} # zizmor: ignore[secrets-outside-env]
          GH_REPO: ${{ github.repository }}
          PR: ${{ inputs.pull-request }}
          JUDGED: ${{ steps.todo.outputs.head }}
          PROMPT: ${{ steps.todo.outputs.prompt-file }}
          STUCK: ${{ steps.todo.outputs.state == 'needs-person' || steps.todo.outputs.rounds-left == '0' }}
          PERSON: ${{ vars.AGENT_OWNER }}
