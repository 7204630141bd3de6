import { seededChance } from "../../chance/seeded.ts";
import type { Fighter } from "../../fight/fighter.ts";
import { forecast, marginOf, type Matchup, type Tally } from "../../fight/forecast.ts";
import { rulesFor } from "../../rules/index.ts";

export type Commission = Pick<Matchup, "terms" | "leave" | "settings" | "house"> & {
  rules: string;
  fighters: Fighter[];
};
export type Progress = Tally & { margin: number };

/** A redraw closes an open drop-down list, so there is one early figure and then the final one. */
const EARLY = 200;

async function work({ rules: id, fighters, ...rest }: Commission): Promise<void> {
  const rules = rulesFor(id);
  if (!rules) return;
  const cast = Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter]));
  const report = (tally: Tally) => self.postMessage({ ...tally, margin: marginOf(tally) } satisfies Progress);
  let last: Tally | undefined;
  for (last of forecast(
    { ...rest, rules, cast, fighters: Object.keys(cast) },
    await rules.autopilot(),
    seededChance(1),
  )) {
    if (last.duels === EARLY) report(last);
  }
  if (last) report(last);
  self.close();
}

self.addEventListener("message", ({ data }: MessageEvent<Commission>) => void work(data));
