import { say } from "../../fight/words.ts";
import { check, remember, standingOf, type D20Table } from "./game.ts";

export function rollInitiative(table: D20Table, fighter: string): void {
  const roll = check(table, fighter, "initiative", table.fighter(fighter).sheet.initiative);
  table.tell({ kind: "initiative", fighter, title: say("d20.total.initiative"), roll });
  table.state.initiative[fighter] = roll.total;
}

/** Highest first. A tie goes to the higher Dexterity, and then to a coin, tossed once for the whole fight. */
export function orderOfPlay(table: D20Table): string[] {
  const { initiative, fighters } = table.state;
  const lead = (a: string, b: string) =>
    (initiative[b] ?? 0) - (initiative[a] ?? 0) ||
    table.fighter(b).sheet.modifiers.dex - table.fighter(a).sheet.modifiers.dex;
  for (const id of fighters) {
    const rival = fighters.slice(fighters.indexOf(id) + 1).some((other) => lead(id, other) === 0);
    if (rival && standingOf(table, id).coin === undefined) {
      remember(table, id, { coin: table.chance.die(id, "initiative", 2) === 2 ? 1 : -1 });
    }
  }
  const coin = (id: string) => standingOf(table, id).coin ?? 0;
  return fighters.toSorted((a, b) => lead(a, b) || coin(b) - coin(a));
}
