# Require the job `all-green` in place of a list of checks. It passes once every other check has.
name: All green
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review]
  merge_group:
permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
jobs:
  all-green:
    runs-on: ubuntu-latest # ubuntu-slim would stop the wait at 15 minutes.
    steps:
      - uses: OWNER/review-gate/actions/wait-for-checks@v1
        with:
          timeout: 30m
          # Other gates, one name or pattern a line.
          ignore-checks: review-gate*
