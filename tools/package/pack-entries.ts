import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { filesUnder, readJson } from "./files.ts";
import { overlay, type Json } from "./json.ts";
import type { Manifest, PackListing } from "./manifest.ts";

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", Macro: "macros" };
const EMBEDDED = ["items", "pages"];
const SORT_STEP = 100_000;

/** An entry's id follows from "<pack>/<file stem>", so links into a pack outlive every rebuild. */
export const entryId = (address: string) => createHash("sha256").update(address).digest("hex").slice(0, 16);

/** Expands the terse files of one pack into the documents that Foundry stores. */
export function packEntries(root: string, manifest: Manifest, pack: PackListing): Json[] {
  const collection = COLLECTIONS[pack.type];
  // A stamp newer than the running core makes its migration fail, so this is the oldest build that we support.
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  const read = (address: string) => readJson<Json>(join(root, "packs", `${address}.json`));

  function borrow({ from, ...overrides }: Json): Json {
    if (typeof from !== "string") return overrides;
    const compendiumSource = `Compendium.${manifest.id}.${from.split("/")[0]}.Item.${entryId(from)}`;
    return overlay({ ...read(from), _stats: { compendiumSource } }, overrides);
  }

  return filesUnder(join(root, "packs", pack.name), ".json").map((file) => {
    const address = `${pack.name}/${basename(file, ".json")}`;
    const _id = entryId(address);
    const entry: Json = { ...read(address), _id, _key: `!${collection}!${_id}`, _stats };
    for (const field of EMBEDDED.filter((name) => name in entry)) {
      entry[field] = (entry[field] as Json[]).map((child, index) => {
        const childId = entryId(`${address}/${field}/${index}`);
        const keys = { _id: childId, _key: `!${collection}.${field}!${_id}.${childId}`, _stats };
        return overlay({ sort: (index + 1) * SORT_STEP, ...borrow(child) }, keys);
      });
    }
    return entry;
  });
}
