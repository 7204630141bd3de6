import { test } from "./support/table.ts";
import { TOURS } from "./support/tour.ts";

/** The pictures that the manual shows, and in which theme. Every other screen goes to test-results/screens. */
const MANUAL = { spend: "light", verdict: "dark", sheet: "light", declare: "dark", import: "light" };

for (const theme of ["light", "dark"]) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}, ${theme}`, async ({ table }) => {
      const storage = { "core.theme": theme, "core.language": process.env.LANGUAGE === "ja" ? "ja" : "en" };
      await tour(table, { storage }, async (screen, { page }) => {
        await page.mouse.move(0, 0);
        await page.waitForTimeout(400);
        await page.screenshot({ path: `test-results/screens/${screen}-${theme}.png` });
        if (MANUAL[screen] === theme && storage["core.language"] === "en")
          await page.screenshot({ path: `docs/images/${screen}.png` });
      });
    });
  }
}
