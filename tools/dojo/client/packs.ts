import type { Json } from "../../package/json.ts";
import { Collection } from "./collection.ts";
import { classOf, fromUuidSync, type Document } from "./document.ts";
import { session, socket } from "./session.ts";

interface Pack {
  label: string;
  getDocuments(): Promise<Document[]>;
}

export const packs = new Collection<Pack>();

for (const { name, label, type } of session.manifest.packs) {
  const pack = `${session.manifest.id}.${name}`;
  const read = async () =>
    ((await socket.emitWithAck("pack", name)) as Json[]).map((source) => new (classOf(type))(source, { pack }));
  let documents: Promise<Document[]> | undefined;
  packs.set(pack, { label, getDocuments: () => (documents ??= read()) });
}

export async function fromUuid(uuid: string): Promise<Document | null> {
  const [, pack] = /^Compendium\.([^.]+\.[^.]+)/.exec(uuid) ?? [];
  return pack
    ? ((await packs.get(pack)?.getDocuments())?.find((document) => document.uuid === uuid) ?? null)
    : fromUuidSync(uuid);
}

export const fromCompendium = (document: Document): Json => ({
  ...document.toObject(),
  _id: undefined,
  sort: 0,
  _stats: { compendiumSource: document.uuid },
});
