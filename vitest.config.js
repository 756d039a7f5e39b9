import { defineConfig } from "vitest/config";

export default defineConfig({
  // The recipes need act and a network namespace, so `npm run test:recipes` runs them.
  test: { include: ["test/**/*.test.ts"], exclude: ["test/recipes/**"], testTimeout: 60_000, maxWorkers: "100%" },
});
