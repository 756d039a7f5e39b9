rules:
  unpinned-uses:
    config:
      policies:
        # The recipes follow this project's moving major tag. Everything else is pinned to a commit.
        OWNER/review-gate/*: ref-pin
        "*": hash-pin
