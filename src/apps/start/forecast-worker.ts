import { seededChance } from "../../chance/seeded.ts";
import type { Fighter } from "../../fight/fighter.ts";
import { playMany, type Matchup } from "../../fight/forecast.ts";
import { rulesFor } from "../../rules/index.ts";

export type Commission = Pick<Matchup, "terms" | "leave" | "settings" | "house"> & {
  rules: string;
  fighters: Fighter[];
};

const BATCH = 25;

/** Sends a tally for each batch of duels, until it is stopped. */
async function work({ rules: id, fighters, ...rest }: Commission, seed: number): Promise<void> {
  const rules = rulesFor(id);
  if (!rules) return;
  const cast = Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter]));
  const [autopilot, chance] = [await rules.autopilot(), seededChance(seed)];
  for (;;) self.postMessage(playMany(BATCH, { ...rest, rules, cast, fighters: Object.keys(cast) }, autopilot, chance));
}

self.addEventListener(
  "message",
  ({ data }: MessageEvent<[Commission, number]>) => void work(...data).catch(reportError),
);
