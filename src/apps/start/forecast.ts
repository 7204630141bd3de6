import { fighterOf, rulesOf } from "../../data/actors.ts";
import { source } from "../../data/fights.ts";
import { setting } from "../../data/settings.ts";
import type { Leave, Terms } from "../../fight/state.ts";
import { joined, marginOf, NO_DUELS, type Tally } from "../../fight/tally.ts";
import { say, type Words } from "../../fight/words.ts";
import { changed } from "../../seat/changes.ts";
import { percent } from "../figures.ts";
import type { Commission } from "./forecast-worker.ts";
// oxlint-disable-next-line import/default -- the default export is the one that Vite makes
import script from "./forecast-worker.ts?worker&url";

const GOOD_ENOUGH = 0.02;
/** A redraw closes an open drop-down list, so there is one early figure, after so many duels, and then the last. */
const EARLY = 200;

/** A worker must start from the page's own origin, and some hosts serve systems from another. */
const LOADER = URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }));

let current: { key: string; workers: Worker[]; shown?: Tally; failed?: boolean } | undefined;

export function stopForecast(): void {
  for (const worker of current?.workers ?? []) worker.terminate();
  current = undefined;
}

/** The duels are shared among the cores, off the main thread. */
function start(key: string, commission: Commission): void {
  const hire = () => new Worker(LOADER, { type: "module" });
  const run: typeof current = (current = {
    key,
    workers: Array.from({ length: Math.min(navigator.hardwareConcurrency, 4) }, hire),
  });
  let tally = NO_DUELS;
  const count = ({ data }: MessageEvent<Tally>) => {
    tally = joined(tally, data);
    const done = marginOf(tally) <= GOOD_ENOUGH;
    if (done) for (const worker of run.workers) worker.terminate();
    if (!done && (run.shown || tally.duels < EARLY)) return;
    run.shown = tally;
    changed();
  };
  run.workers.forEach((worker, seed) => {
    worker.addEventListener("message", count);
    worker.addEventListener("error", () => {
      run.failed = true;
      changed();
    });
    worker.postMessage([commission, seed]);
  });
}

/** The forecast as far as it has got. Asking for a new one starts it, and drops the old. */
export function forecastWords(pair: Actor[], terms: Terms, leave: Leave): Words | undefined {
  const [rules, theirs] = pair.map(rulesOf);
  const fighters = pair.map((actor, side) => fighterOf(actor, String(side)));
  if (!rules || rules !== theirs || !setting("odds") || fighters.some((fighter) => rules.isOut(fighter)))
    return undefined;
  const commission: Commission = {
    rules: rules.id,
    fighters,
    terms,
    leave,
    settings: source.settings(rules),
    house: source.house("").holder,
  };
  const key = JSON.stringify(commission);
  if (current?.key !== key) {
    stopForecast();
    start(key, commission);
  }
  const tally = current?.shown;
  if (current?.failed) return say("forecast.failed");
  if (!tally) return say("forecast.working");
  const [first = "", second = ""] = fighters.map(({ name }, side) => {
    const share = (counts: number[]) => percent((counts[side] ?? 0) / tally.duels);
    return say("forecast.side", { name, wins: share(tally.wins), dies: share(tally.deaths) });
  });
  return say("forecast.result", { first, second, duels: tally.duels, margin: (100 * marginOf(tally)).toFixed(1) });
}
