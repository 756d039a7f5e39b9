#!/bin/sh
# Exit code 2 sends the agent back to work, with standard error as its instruction. So that holds no text from the pull request.
[ "${REVIEW_GATE_STOP_HOOK:-}" = 1 ] || exit 0

node "$(dirname "$0")/../cli.js" todo >/dev/null 2>&1
# Only work holds the agent. It may stop after an error, and on a branch with no pull request.
[ $? = 10 ] || exit 0

echo "This branch's pull request still has work. Run review-gate todo, and do or answer each item." >&2
exit 2
