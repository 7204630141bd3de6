const listeners = new Set<() => void>();
let due = false;

/** Calls back after anything that a fight's display depends on has changed. Returns the way to stop. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The several changes of one update are drawn once. */
export function changed(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const listener of listeners) listener();
  });
}

export function watchWorld(): void {
  const hooks = Hooks as unknown as { on(hook: string, listener: () => void): void };
  for (const document of ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "JournalEntry"]) {
    for (const verb of ["create", "update", "delete"]) hooks.on(verb + document, changed);
  }
  for (const hook of ["userConnected", "deleteToken", "targetToken", "iaijutsu.settingChanged"])
    hooks.on(hook, changed);
}
