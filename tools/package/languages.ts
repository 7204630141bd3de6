import { join } from "node:path";
import { filesUnder, readJson } from "./files.ts";
import { isPlain, type Json } from "./json.ts";

/** Merges a language's folder into one tree, in which each key has one home. */
export function mergeLanguage(folder: string): Json {
  const tree: Json = {};
  for (const file of filesUnder(folder, ".json")) graft(tree, readJson(join(folder, file)), join(folder, file), []);
  return tree;
}

function graft(tree: Json, branch: Json, file: string, path: string[]): void {
  for (const [key, value] of Object.entries(branch)) {
    const present = tree[key];
    if (present === undefined) tree[key] = value;
    else if (isPlain(present) && isPlain(value)) graft(present, value, file, [...path, key]);
    else throw new Error(`${[...path, key].join(".")} is defined twice, the second time in ${file}`);
  }
}

/** Each phrase of a tree by its dotted key. */
export const flatten = (tree: Json, path = ""): Map<string, string> =>
  new Map(
    Object.entries(tree).flatMap(([key, value]) =>
      isPlain(value) ? [...flatten(value, `${path}${key}.`)] : [[path + key, String(value)] as const],
    ),
  );
