import { isPlain, type Json } from "../package/json.ts";

/** Every world document as plain data, by document name. The server and each page keep one, and apply the same operations. */
export type World = Record<string, Json[]>;

export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  /** The UUID of the document that the affected ones are embedded in. */
  parent: string | null;
  /** Each has an `_id`. */
  data: Json[];
}

export const WORLD_TYPES = [
  "User",
  "Setting",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
];

/** For each parent, the field that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  Scene: { Token: "tokens" },
};

const byId = (list: Json[] | undefined, id: unknown) => list?.find(({ _id }) => _id === id);

export function sourceAt(world: World, uuid: string): Json | undefined {
  const parts = uuid.split(".");
  const [type = "", id] = parts.slice(-2);
  return byId(listOf(world, type, parts.slice(0, -2).join(".") || null), id);
}

export function listOf(world: World, type: string, parent: string | null): Json[] | undefined {
  if (!parent) return world[type];
  const [holder, kind = ""] = [sourceAt(world, parent), parent.split(".").at(-2)];
  if (kind !== "Token") return holder?.[EMBEDDED[kind]?.[type] ?? ""] as Json[] | undefined;
  // An unlinked token's delta here is a whole copy of its Actor, made when first needed.
  return holder && [(holder.delta ??= structuredClone(byId(world.Actor, holder.actorId))) as Json];
}

/** Objects merge and keep what is not mentioned. Arrays are replaced, except embedded collections, which merge by id. */
export function merge(target: Json, changes: Json, embedded: string[] = []): void {
  for (const [key, value] of Object.entries(changes)) {
    const present = target[key];
    if (embedded.includes(key)) {
      for (const child of value as Json[]) {
        const existing = byId(present as Json[], child._id);
        if (existing) merge(existing, child);
        else (present as Json[]).push(child);
      }
    } else if (isPlain(value) && isPlain(present)) merge(present, value);
    else target[key] = value;
  }
}

export function apply(world: World, { action, type, parent, data }: Operation): void {
  const list = listOf(world, type, parent);
  if (!list) throw new Error(`${parent} does not exist`);
  const amiss = data.find(({ _id }) => (byId(list, _id) === undefined) !== (action === "create"));
  if (amiss)
    throw new Error(`${type} ${String(amiss._id)} ${action === "create" ? "already exists" : "does not exist"}`);
  for (const each of structuredClone(data)) {
    if (action === "create") list.push(each);
    else if (action === "update") merge(byId(list, each._id) ?? {}, each, Object.values(EMBEDDED[type] ?? {}));
    else
      list.splice(
        list.findIndex(({ _id }) => _id === each._id),
        1,
      );
  }
}

export const isGM = (user: Json) => Number(user.role) >= 3;

export function ownershipOf(user: Json, document: Json | undefined): number {
  const ownership = (document?.ownership ?? {}) as Record<string, number>;
  return isGM(user) ? 3 : (ownership[String(user._id)] ?? ownership.default ?? 0);
}
