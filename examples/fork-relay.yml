# A fork's run cannot post a status. This one only ends, which starts fork-status.yml with a token that can.
name: review-gate relay
on:
  pull_request:
    types: [opened, reopened, synchronize, ready_for_review, review_requested, edited, labeled, unlabeled]
permissions: {}
jobs:
  review-gate-relay:
    runs-on: ubuntu-slim
    steps:
      - run: echo "The review-gate status follows."
