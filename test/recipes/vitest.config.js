import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/recipes/*.test.ts"], testTimeout: 120_000 },
});
