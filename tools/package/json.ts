export type Json = Record<string, unknown>;

/** True for `{}` literals, and false for arrays and class instances. */
export function isPlain(value: unknown): value is Json {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Lays one object over another, merging objects and replacing everything else. */
export function overlay(base: Json, top: Json): Json {
  const merged = { ...base };
  for (const [key, value] of Object.entries(top)) {
    const under = base[key];
    merged[key] = isPlain(under) && isPlain(value) ? overlay(under, value) : value;
  }
  return merged;
}
