import { has } from "../../fight/fighter.ts";
import { say } from "../../fight/words.ts";
import { remember, standingOf, type SavageTable } from "./game.ts";

export const CONDITIONS = [
  ...["shaken", "distracted", "vulnerable", "stunned", "prone", "berserk"],
  ...["incapacitated", "dying", "dead"],
] as const;
export type Condition = (typeof CONDITIONS)[number];

const WEARING_OFF = ["distracted", "vulnerable"];

export function lastFor(table: SavageTable, id: string, condition: Condition, turns: number): void {
  remember(table, id, { lasts: { ...standingOf(table, id).lasts, [condition]: turns } });
}

/** Distracted and Vulnerable last to the end of the victim's next turn; gaining one again renews it. */
export function inflict(table: SavageTable, id: string, condition: Condition): void {
  const fighter = table.fighter(id);
  if (!has(fighter, condition))
    table.note(say("told.gains", { name: fighter.name, condition: say(`condition.${condition}`) }));
  table.condition(id, condition, true);
  if (WEARING_OFF.includes(condition)) lastFor(table, id, condition, table.state.turn === id ? 2 : 1);
  if (condition === "shaken" && standingOf(table, id).onHold) {
    remember(table, id, { onHold: false });
    table.note(say("savage.hold.lost", { name: table.fighter(id).name }));
  }
}

export function relieve(table: SavageTable, id: string, condition: Condition): void {
  const fighter = table.fighter(id);
  if (!has(fighter, condition)) return;
  table.condition(id, condition, false);
  table.note(say("told.loses", { name: fighter.name, condition: say(`condition.${condition}`) }));
}

/** A condition that the GM set by hand ends like any other, after the turn that now begins. */
export function startClocks(table: SavageTable, id: string): void {
  const { lasts = {} } = standingOf(table, id);
  const present = WEARING_OFF.filter((condition) => has(table.fighter(id), condition));
  remember(table, id, { lasts: Object.fromEntries(present.map((condition) => [condition, lasts[condition] || 1])) });
}

export function wearOff(table: SavageTable, id: string): void {
  for (const [condition, turns] of Object.entries(standingOf(table, id).lasts ?? {}) as [Condition, number][]) {
    if (turns === 1) relieve(table, id, condition);
    lastFor(table, id, condition, Math.max(turns - 1, 0));
  }
}
