import { isJoker } from "../../chance/cards.ts";
import { countOf, GM, has } from "../../fight/fighter.ts";
import type { Choice, Cost } from "../../fight/question.ts";
import { say } from "../../fight/words.ts";
import { amountOf } from "./effects.ts";
import { standingOf, type Samurai, type SavageTable } from "./game.ts";

export const startingBennies = ({ sheet }: Samurai) =>
  sheet.wildCard ? Math.max(0, sheet.bennies + amountOf(sheet, "bennies")) : 0;

/** Where a fighter's next Benny would come from: his own, then for the GM's characters the GM's pool. */
function purse(table: SavageTable, id: string): Cost | undefined {
  const { sheet, player } = table.fighter(id);
  if (!sheet.wildCard && table.state.kind === "melee" && !table.data.askExtras) return undefined;
  const purses = [...(sheet.wildCard ? [id] : []), ...(player ? [] : [GM])]
    .map((holder) => ({ holder, count: "bennies" }))
    .filter(({ holder }) => countOf(table.holder(holder) ?? table.house, "bennies") > 0);
  return purses.find((cost) => table.left(cost) > 0) ?? purses[0];
}

/** A choice that costs a Benny, or none if, for all the table knows, there is no Benny to pay with. */
export function forBenny(table: SavageTable, id: string, choice: Choice): Choice[] {
  const cost = purse(table, id);
  return cost ? [{ ...choice, cost }] : [];
}

export function shakeOff(table: SavageTable, id: string): Choice[] {
  const fighter = table.fighter(id);
  if (!has(fighter, "shaken")) return [];
  return forBenny(table, id, {
    id: "shake-off",
    label: say("savage.shakeOff"),
    take() {
      table.condition(id, "shaken", false);
      table.tell({ kind: "benny", fighter: id, title: say("savage.shakesOff", { name: fighter.name }) });
    },
  });
}

/** Joker's Wild: a player's Joker pays every player character; the GM's pays the pool and each of its Wild Cards. */
export function payForJoker(table: SavageTable, id: string): void {
  if (!table.situation.settings.jokersWild || !isJoker(standingOf(table, id).card)) return;
  const { player } = table.fighter(id);
  const side = (player ? Object.values(table.cast) : table.fighters).filter((other) => other.player === player);
  for (const other of side) if (other.sheet.wildCard) table.count(other.id, "bennies", 1);
  if (!player) table.count(GM, "bennies", 1);
  table.note(say(player ? "savage.jokersWild.players" : "savage.jokersWild.gm"));
}
