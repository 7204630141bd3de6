import { join } from "node:path";
import open from "open";
import { assemble } from "../package/assemble.ts";
import { ROOT } from "../package/files.ts";
import { startDojo } from "./server/index.ts";

const { PORT = "30013", GENERATION = "14", BROWSER } = process.env;

await assemble();
try {
  const { url } = await startDojo({
    port: Number(PORT),
    generation: Number(GENERATION),
    file: join(ROOT, ".dojo/world.json"),
    furnished: true,
  });
  console.log(`The dojo is open at ${url} (delete .dojo/ for a fresh world). It is a preview, not Foundry.`);
  if (BROWSER !== "none") await open(url).catch(() => console.log("Open that address in a browser."));
} catch (error) {
  console.error(`The dojo cannot listen on port ${PORT}: ${(error as Error).message}. Set PORT to another.`);
  process.exitCode = 1;
}
