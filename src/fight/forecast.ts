import type { Chance } from "../chance/chance.ts";
import { has } from "./fighter.ts";
import { begin, play, type Setting } from "./play.ts";
import type { Autopilot } from "./rule-set.ts";
import type { Leave, Terms } from "./state.ts";
import type { Situation } from "./table.ts";
import { autopilotMove } from "./view.ts";

export interface Matchup extends Setting {
  fighters: string[];
  terms: Terms;
  leave: Leave;
}

export interface Tally {
  duels: number;
  /** By side. */
  wins: number[];
  deaths: number[];
}

/** Two who cannot hurt each other are called off after so many rounds, and neither wins. */
const LONGEST_DUEL = 100;

/** Plays one duel to its end, on the same engine and autopilot as the table. */
export function playOut(matchup: Matchup, autopilot: Autopilot, chance: Chance): Situation {
  const { fighters, terms, leave, ...setting } = matchup;
  const pilots = Object.fromEntries(fighters.map((id) => [id, leave]));
  let { situation } = begin(setting, { kind: "duel", fighters, terms, autopilot: pilots }, chance);
  for (;;) {
    const move = situation.state.round <= LONGEST_DUEL && autopilotMove(situation, autopilot);
    if (!move) return situation;
    ({ situation } = play(situation, move, chance));
  }
}

export function tallied(tally: Tally, { state, cast }: Situation): Tally {
  const count = (sofar: number[], counts: (id: string) => boolean) =>
    state.fighters.map((id, side) => (sofar[side] ?? 0) + Number(counts(id)));
  return {
    duels: tally.duels + 1,
    wins: count(tally.wins, (id) => state.verdict?.winner === id),
    deaths: count(tally.deaths, (id) => cast[id] !== undefined && has(cast[id], "dead")),
  };
}

/** The widest 95% margin of the tally's shares, by Agresti and Coull's interval. */
export function marginOf({ duels, wins, deaths }: Tally): number {
  const shares = [...wins, ...deaths].map((count) => (count + 2) / (duels + 4));
  return Math.max(...shares.map((share) => 1.96 * Math.sqrt((share * (1 - share)) / (duels + 4))));
}

/** Yields the running tally until it is good to two points. */
export function* forecast(matchup: Matchup, autopilot: Autopilot, chance: Chance): Generator<Tally> {
  let tally: Tally = { duels: 0, wins: [0, 0], deaths: [0, 0] };
  while (marginOf(tally) > 0.02) {
    for (let duel = 0; duel < 50; duel++) tally = tallied(tally, playOut(matchup, autopilot, chance));
    yield tally;
  }
}
