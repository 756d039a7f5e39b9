name: Bug
description: A wrong verdict, a stuck pull request, or a command that fails.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: If this lets someone pass the gate who should not, report it privately, as SECURITY.md describes.
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect?
      description: Include the verdict, the reason and any error that was printed.
    validations:
      required: true
  - type: textarea
    id: how
    attributes:
      label: The workflow step or command line
      render: yaml
    validations:
      required: true
  - type: input
    id: version
    attributes:
      label: Version
      description: The action's ref or `review-gate --version`, and the server's version if it is not github.com.
    validations:
      required: true
  - type: textarea
    id: snapshot
    attributes:
      label: Snapshot
      description: |
        For a wrong verdict, attach a snapshot, which lets us replay it offline. Make it before the pull request changes, with the rule inputs that your workflow uses:

        `review-gate review-state 7 --save-snapshot snapshot.json`

        **A snapshot holds the pull request's text:** its description, reviews and comments, with logins, file paths and any code that they quote. It holds no token. This issue is public, so read the file first and take out what is private. `review-gate review-state --snapshot snapshot.json` shows whether the verdict is still wrong.
