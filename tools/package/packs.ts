import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Json } from "./json.ts";

async function inScratch(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "iaijutsu-pack-"));
  await work(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** Reads a compiled pack from a copy, since opening a LevelDB locks and rewrites it. */
export async function readPack(path: string): Promise<Json[]> {
  const entries: Json[] = [];
  await inScratch(async (folder) => {
    cpSync(path, folder, { recursive: true });
    await extractPack(folder, join(folder, "unused"), { transformEntry: (entry) => (entries.push(entry), false) });
  });
  return entries;
}

/** Compiles a pack and reads it back, because the compiler skips what it dislikes without a word. */
export async function writePack(entries: Json[], path: string): Promise<void> {
  await inScratch(async (folder) => {
    entries.forEach((entry, index) => writeFileSync(join(folder, `${index}.json`), JSON.stringify(entry)));
    await compilePack(folder, path);
  });
  for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(path, file), { force: true });
  const count = (documents: Json[]) => JSON.stringify(documents).split('"_id":').length - 1;
  const [written, found] = [count(entries), count(await readPack(path))];
  if (found !== written) throw new Error(`${path} holds ${found} of its ${written} documents`);
}
