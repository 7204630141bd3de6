import { defineConfig } from "@playwright/test";
import config from "../playwright.config.ts";

export default defineConfig({
  ...config,
  testDir: ".",
  testMatch: "screenshots.ts",
  globalSetup: "./support/build.ts",
});
