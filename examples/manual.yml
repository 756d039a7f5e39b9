# Shows the verdict on a pull request, or on every open one, in the run's summary. It changes nothing.
name: Review state
on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: A number or URL. Leave it empty for every open pull request.
permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
jobs:
  show:
    runs-on: ubuntu-slim
    steps:
      - id: gate
        uses: OWNER/review-gate/actions/review-state@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          fail-on: error
