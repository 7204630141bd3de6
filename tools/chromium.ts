import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The Chromium in `CHROMIUM`, on the PATH, or Playwright's own, which is installed if it can be. */
export function findChromium(): string {
  const found = process.env.CHROMIUM ?? NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  if (!existsSync(chromium.executablePath()))
    spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit", timeout: 300_000 });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    "The browser tests need Chromium, and none could be found or installed. Install it with your package manager " +
      "(apt-get install chromium, brew install chromium), or set CHROMIUM to the path of any Chrome.",
  );
}
