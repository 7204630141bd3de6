import { defineConfig } from "@playwright/test";
import config from "../playwright.config.ts";

if (!process.env.FOUNDRY_URL)
  throw new Error("Set FOUNDRY_URL to a throwaway world that runs this system. See docs/development.md.");

/** The tests that need no fault injection, one at a time, since they share a world. */
export default defineConfig({
  ...config,
  testDir: ".",
  globalSetup: [],
  grep: /@live/,
  workers: 1,
  maxFailures: 1,
  timeout: 600_000,
});
