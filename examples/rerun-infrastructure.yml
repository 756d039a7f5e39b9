# When CI fails on a pull request through no fault of the code, runs its failed jobs again.
name: Re-run infrastructure failures
on: # zizmor: ignore[dangerous-triggers] Never add a checkout or a download here: a fork can start this workflow.
  workflow_run:
    workflows: [CI] # the names of your workflows
    types: [completed]
permissions: { actions: write, checks: read, contents: read, pull-requests: read, statuses: read }
jobs:
  rerun:
    if: github.event.workflow_run.conclusion != 'success'
    runs-on: ubuntu-slim
    steps:
      - id: rerun
        uses: OWNER/review-gate/actions/rerun-checks@v1
        with:
          run-id: ${{ github.event.workflow_run.id }}
          only: infrastructure
