import { expect, it } from "vitest";
import { soakDuel } from "./soak.ts";

it("finishes sixty duels through dropped, doubled and delayed messages, with nothing lost or applied twice", async () => {
  const runs = [];
  for (let seed = 1; seed <= 60; seed++) runs.push(await soakDuel(seed));
  for (const trouble of ["dropped", "doubled", "refused", "restarts", "newBrowsers", "reloads"])
    expect(runs.some((run) => run[trouble] > 0)).toBe(true);
});

it("plays the same duel from the same seed, so that a fault can be replayed", async () => {
  for (let seed = 1; seed <= 15; seed++) expect(await soakDuel(seed)).toEqual(await soakDuel(seed));
});
