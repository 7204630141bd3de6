import { join } from "node:path";
import { archive } from "./archive.ts";
import { assemble } from "./assemble.ts";
import { DIST, ROOT } from "./files.ts";

await assemble();
archive(DIST, join(ROOT, "release"), process.env);
