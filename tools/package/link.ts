import { resolve } from "node:path";
import { assemble } from "./assemble.ts";
import { DIST, ROOT } from "./files.ts";
import { linkInto } from "./install.ts";
import { readManifest } from "./manifest.ts";

try {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new Error("Usage: npm run link -- <Foundry data folder>");
  const link = linkInto(resolve(process.env.INIT_CWD ?? "", folder), DIST, readManifest(ROOT).id);
  await assemble();
  console.log(`${link} now follows the build. Restart Foundry to see it.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
