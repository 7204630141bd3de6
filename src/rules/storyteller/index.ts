import { countOf } from "../../fight/fighter.ts";
import type { Panel, RuleSet } from "../../fight/rule-set.ts";
import { say } from "../../fight/words.ts";
import { unbind } from "./bind.ts";
import { holdOf, isOut, remember, turnOf, type Storyteller, type SwordTable } from "./game.ts";
import { levelName } from "./health.ts";
import { nameOf, soakPool } from "./maneuvers.ts";
import { diceIn } from "./pool.ts";
import { sheetRolls } from "./sheet-rolls.ts";
import { sheetOf } from "./sheet.ts";
import { newTurn } from "./turn.ts";

function panel(table: SwordTable, id: string): Panel {
  const fighter = table.fighter(id);
  const { weapon } = fighter.sheet;
  const { opening = "draw", attack, held = 0, deflected, overreached } = turnOf(table, id);
  const [lost, initiative] = [countOf(fighter, "health"), table.state.initiative[id]];
  return {
    gauges: [
      { label: levelName(lost), value: lost, max: 7 },
      { label: say("storyteller.willpower"), value: table.left({ holder: id, count: "willpower" }) },
      ...(initiative === undefined ? [] : [{ label: say("storyteller.initiative"), value: initiative }]),
    ],
    statistics: [{ label: say("storyteller.soak"), value: diceIn(soakPool(table, fighter)) }],
    notes: [
      ...(weapon ? [say(`hold.${holdOf(fighter)}`, { weapon: weapon.name })] : []),
      ...(opening === "draw" ? [] : [nameOf(opening)]),
      ...(attack?.dice
        ? [say("storyteller.declared", { maneuver: nameOf(attack.maneuver), dice: attack.dice, held })]
        : []),
      ...(deflected ? [say("storyteller.deflected", { dice: deflected })] : []),
      ...(overreached ? [say("storyteller.overreached")] : []),
    ],
  };
}

export const storyteller: RuleSet<Storyteller> = {
  id: "storyteller",
  counts: ["health", "willpower"],
  conditions: ["recovering", "bound", "incapacitated", "dead"],
  fleeting: ["recovering", "bound"],
  phases: ["opening", "declare", "exchange"],
  sheet: sheetOf,
  data: () => ({ turns: {}, binds: [] }),
  begin: (table) => table.next(newTurn({})),
  // A latecomer may defend at once, and rolls initiative with the rest next turn.
  join: (table, id) => remember(table, id, {}),
  leave(table, id) {
    unbind(table, id);
    delete table.data.turns[id];
  },
  // A duel begins with the blades as they are, so that one may be caught with his out. It leaves them ready for the next.
  aftermath(table) {
    for (const { id, sheet } of table.fighters) if (sheet.weapon) table.hold(id, sheet.weapon.id, "sheathed");
  },
  offers: () => [],
  autopilot: () => import("./autopilot.ts"),
  isOut,
  sheetRolls,
  panel,
};
