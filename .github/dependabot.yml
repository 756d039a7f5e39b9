version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    groups:
      actions: { patterns: ["*"] }
  # Bundled libraries are devDependencies too. CI fails on their updates until `npm run bundle` is committed.
  - package-ecosystem: npm
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    groups:
      minor-and-patch: { update-types: [minor, patch] }
    ignore:
      # The CLI and the tests still run on Node 20, which their next major versions do not support.
      - { dependency-name: "@types/node", update-types: ["version-update:semver-major"] }
      - { dependency-name: fast-check, update-types: ["version-update:semver-major"] }
      - { dependency-name: vitest, update-types: ["version-update:semver-major"] }
