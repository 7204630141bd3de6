import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,tools,lang}/**/*.test.ts"], isolate: false, testTimeout: 120_000 },
});
