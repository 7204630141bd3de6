import { totalOf } from "../../fight/events.ts";
import { countOf } from "../../fight/fighter.ts";
import type { Panel, RuleSet } from "../../fight/rule-set.ts";
import { say } from "../../fight/words.ts";
import { armorClass } from "./attack.ts";
import { isOut, standingOf, type D20, type D20Table } from "./game.ts";
import { beginMelee, join, newRound } from "./round.ts";
import { sheetRolls } from "./sheet-rolls.ts";
import { sheetOf } from "./sheet.ts";
import { stance } from "./stance.ts";
import { focus, strike } from "./strike.ts";

function beginDuel(table: D20Table): void {
  for (const { id, name, sheet } of table.fighters) {
    if (sheet.weapon) table.hold(id, sheet.weapon.id, "sheathed");
    table.condition(id, "flat-footed", true);
    if (!sheet.has.quickDraw) table.note(say("d20.noQuickDraw", { name }));
  }
  table.next(stance({}), focus({}), strike({}), newRound({}));
}

function panel(table: D20Table, id: string): Panel {
  const fighter = table.fighter(id);
  const { weapon, maxHp } = fighter.sheet;
  const { focusDice, guard } = standingOf(table, id);
  const initiative = table.state.initiative[id];
  return {
    gauges: initiative === undefined ? [] : [{ label: say("d20.total.initiative"), value: initiative }],
    statistics: [
      { label: say("d20.hp"), value: countOf(fighter, "hp"), max: maxHp },
      { label: say("d20.total.ac"), value: armorClass(table, fighter) },
      { label: say("phase.focus"), value: totalOf(fighter.sheet.focus) },
    ],
    notes: [
      ...(weapon ? [say(`hold.${fighter.holds[weapon.id]}`, { weapon: weapon.name })] : []),
      ...(focusDice === undefined ? [] : [say("d20.focusDice", { dice: focusDice })]),
      ...(guard ? [guard.label] : []),
      ...(table.secrets[id]?.data.notes ?? []),
    ],
  };
}

export const d20: RuleSet<D20> = {
  id: "d20",
  counts: ["hp"],
  signed: ["hp"],
  conditions: ["flat-footed", "disabled", "dying", "dead"],
  fleeting: ["flat-footed"],
  phases: ["stance", "focus", "draw"],
  sheet: sheetOf,
  data: () => ({ standing: {}, queue: [], surprise: false }),
  begin: (table) => (table.isDuel ? beginDuel(table) : beginMelee(table)),
  leave: (table, id) => void (table.data.queue = table.data.queue.filter((other) => other !== id)),
  offers: () => [],
  autopilot: () => import("./autopilot.ts"),
  join,
  isOut,
  sheetRolls,
  panel,
};
