import { summed, type Modifier, type Roll } from "../../fight/events.ts";
import { countOf, has, type Fighter } from "../../fight/fighter.ts";
import { stepsOf } from "../../fight/steps.ts";
import type { Table } from "../../fight/table.ts";
import type { Words } from "../../fight/words.ts";
import type { Sheet } from "./sheet.ts";

export interface Standing {
  /** The Focus dice earned for a duel's strike. */
  focusDice?: number | undefined;
  /** What a charge or a defensive stance does to AC until the next turn. */
  guard?: Modifier | undefined;
  /** The round in which the weapon was drawn. */
  drewIn?: number;
  stable?: boolean;
  /** Settles a tie of initiative and Dexterity. */
  coin?: number;
}

export interface D20 {
  sheet: Sheet;
  data: { standing: Record<string, Standing>; queue: string[]; surprise: boolean };
  secret: { learned?: string[]; notes?: Words[]; concedes?: boolean };
}

export type D20Table = Table<D20>;
export type Bushi = Fighter<Sheet>;

export const { step, question, ruling } = stepsOf<D20>("d20");

export const standingOf = (table: D20Table, id: string): Readonly<Standing> => table.data.standing[id] ?? {};

export function remember(table: D20Table, id: string, facts: Standing): void {
  Object.assign((table.data.standing[id] ??= {}), facts);
}

export const isOut = (fighter: Bushi) => countOf(fighter, "hp") < 0 || has(fighter, "dead") || has(fighter, "dying");
export const isDisabled = (fighter: Bushi) => countOf(fighter, "hp") === 0;

/** A d20 and modifiers, the GM's among them. */
export function check(table: D20Table, fighter: string, kind: string, added: Modifier[]): Roll & { natural: number } {
  const die = table.die(fighter, kind, 20);
  return { ...summed([die], [...added, ...table.takeBoons(fighter)]), natural: die.faces[0] ?? 1 };
}

/** On attacks and saves, and on nothing else, a natural 1 always fails and a natural 20 always succeeds. */
export const beats = (natural: number, total: number, target: number) =>
  natural === 20 || (natural > 1 && total >= target);
