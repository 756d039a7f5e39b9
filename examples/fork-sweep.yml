# After 60 idle days in a public repository, GitHub disables the whole of a workflow that has a schedule.
# So the schedule is kept apart from the gate.
name: review-gate sweep
on:
  schedule: [{ cron: "17 * * * *" }]
permissions: { actions: read, checks: read, contents: read, pull-requests: write, statuses: write }
jobs:
  review-gate-sweep:
    uses: ./.github/workflows/fork-status.yml
