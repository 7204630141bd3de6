import type { Offer } from "./question.ts";
import type { Game } from "./rule-set.ts";
import { reveal } from "./secret-steps.ts";
import { stepsOf } from "./steps.ts";
import type { Table } from "./table.ts";
import { say, type Words } from "./words.ts";

/** Ends a duel. Whatever was still to happen does not. */
export function decide(table: Table, winner: string | null, why: Words): void {
  const { state } = table;
  reveal(table);
  Object.assign(state, { verdict: { winner, why }, agenda: [], turn: null, exit: null });
  const title = winner ? say("verdict.wins", { name: state.names[winner] ?? "" }) : say("verdict.noWinner");
  table.tell({ kind: "verdict", title, says: [why] });
  if (table.missing.length === 0) table.rules.aftermath?.(table);
}

export function bleed(table: Table, fighter: string): void {
  if (table.isDuel && !table.state.bled.includes(fighter)) table.state.bled.push(fighter);
}

interface Judging {
  /** The blows just struck landed at the same instant. */
  together?: boolean;
  /** First blood stands even if whoever drew it has fallen since. */
  bloodFirst?: boolean;
}

/** Decides a duel whose terms are met. */
export const judge = stepsOf<Game>("fight").step<Judging>("judge", (table, { together, bloodFirst }) => {
  const { terms, bled, verdict } = table.state;
  if (!table.isDuel || verdict) return;
  const [down, alsoDown] = table.fighters.filter((fighter) => table.rules.isOut(fighter));
  const [first, second] = terms.to === "first-blood" ? bled : [];
  const loses = (id: string, why: Words) => decide(table, table.foeOf(id).id, why);
  if (alsoDown) decide(table, null, say("verdict.bothFall"));
  else if (down && !(first && bloodFirst)) loses(down.id, say("verdict.falls", { name: down.name }));
  else if (second && together) decide(table, null, say("verdict.bothBleed"));
  else if (first) loses(first, say("verdict.firstBlood", { name: table.fighter(first).name }));
});

export function giveUp(table: Table, fighter: string, how: "concede" | "yield"): void {
  decide(table, table.foeOf(fighter).id, say(`verdict.${how}`, { name: table.fighter(fighter).name }));
}

/** A duelist may concede before the draw, and yield after it unless the duel is to the death. */
export function exitOffers(table: Table, fighter: string): Offer[] {
  const { exit, terms, fighters } = table.state;
  if (!exit || !fighters.includes(fighter) || (exit === "yield" && terms.to === "death")) return [];
  const label = say(`exit.${exit}`);
  const choices = [{ id: exit, label, minor: true, take: () => giveUp(table, fighter, exit) }];
  return [{ topic: "exit", ask: () => ({ title: label, choices }) }];
}

/** Puts Support or a Test on a duel's record, where the GM may mark it as a breach of etiquette. */
export function recordDeed(table: Table, what: Words): void {
  if (table.isDuel) table.state.deeds.push({ what, breach: false });
}

/** Ends the fight for good, and with it the conditions that last no longer. */
export function close(table: Table): void {
  Object.assign(table.state, { closed: true, agenda: [], turn: null });
  for (const id of table.state.fighters.filter((fighter) => table.cast[fighter])) {
    for (const condition of table.rules.fleeting) table.condition(id, condition, false);
  }
}
