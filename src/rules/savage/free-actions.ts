import { has } from "../../fight/fighter.ts";
import type { Choice, Offer } from "../../fight/question.ts";
import { pickTarget } from "../../fight/target.ts";
import { say } from "../../fight/words.ts";
import { freeAttack } from "./attack.ts";
import { shakeOff } from "./bennies.ts";
import { relieve } from "./conditions.ts";
import { sourceOf } from "./effects.ts";
import { standingOf, type SavageTable } from "./game.ts";
import { isOut } from "./traits.ts";

/** Standing up, drawing and sheathing are free on one's own turn. A duelist's first draw is the strike itself. */
function movements(table: SavageTable, id: string): Choice[] {
  const fighter = table.fighter(id);
  if (table.state.turn !== id || has(fighter, "stunned")) return [];
  const stand = { id: "stand", label: say("savage.action.stand"), take: () => relieve(table, id, "prone") };
  const weapons = table.isDuel && !standingOf(table, id).struck ? [] : fighter.sheet.weapons;
  const blades = weapons
    .filter((weapon) => fighter.holds[weapon.id] !== "dropped")
    .map(({ id: weapon, name }) => {
      const to = fighter.holds[weapon] === "drawn" ? "sheathed" : "drawn";
      const take = () => {
        table.hold(id, weapon, to);
        table.note(say(`told.${to}`, { name: fighter.name, weapon: name }));
      };
      return { id: `${to}-${weapon}`, label: say(`action.${to}`, { weapon: name }), minor: true, take };
    });
  return [...(has(fighter, "prone") ? [stand] : []), ...blades];
}

/** Whether a foe moved into Reach is for the table to say, so First Strike stands open during others' turns. */
function firstStrike(table: SavageTable, id: string): Offer[] {
  const { turn } = table.state;
  const title = sourceOf(table.fighter(id).sheet, "firstStrike");
  if (!title || table.isDuel || !turn || turn === id) return [];
  const ask: Offer["ask"] = (form) => {
    const target = pickTarget(table, id, form);
    return { title, choices: target ? freeAttack(table, id, target.id, "firstStrike") : [] };
  };
  return [{ topic: "firstStrike", ask }];
}

/** A Benny ends Shaken at any moment. */
export function freeActionOffers(table: SavageTable, id: string): Offer[] {
  if (isOut(table.fighter(id))) return [];
  const ask = () => ({ title: say("savage.action.free"), choices: [...shakeOff(table, id), ...movements(table, id)] });
  return [{ topic: "free", ask }, ...firstStrike(table, id)];
}
