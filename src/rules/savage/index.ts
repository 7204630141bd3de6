import { GM } from "../../fight/fighter.ts";
import { intervention, power } from "../../fight/powers.ts";
import type { Offer } from "../../fight/question.ts";
import type { RuleSet } from "../../fight/rule-set.ts";
import { say } from "../../fight/words.ts";
import { assessYourOpponent } from "./assess.ts";
import { centerYourself } from "./center.ts";
import { CONDITIONS } from "./conditions.ts";
import { sheetRolls } from "./court.ts";
import { freeActionOffers } from "./free-actions.ts";
import { freshData, type Savage, type SavageTable } from "./game.ts";
import { interruptOffers } from "./hold.ts";
import { vigil } from "./incapacitation.ts";
import { panel } from "./panel.ts";
import { bennyCardOffers } from "./redraw.ts";
import { join, leave, newRound } from "./round.ts";
import { sheetOf } from "./sheet.ts";
import { threeFeetFromDeath } from "./spend.ts";
import { supportOffers } from "./support.ts";
import { tokenOffers } from "./tokens.ts";
import { isOut } from "./traits.ts";

function beginDuel(table: SavageTable): void {
  for (const { id, name, sheet } of table.fighters) {
    const katanas = sheet.weapons.filter(({ katana }) => katana);
    for (const katana of katanas) table.hold(id, katana.id, "sheathed");
    if (katanas.length === 0) table.note(say("savage.iaijutsu.usesFighting", { name }));
  }
  table.next(centerYourself({}), assessYourOpponent({}), threeFeetFromDeath({}), newRound({}));
}

function extrasOffers(table: SavageTable): Offer[] {
  const { data } = table;
  const label = say(data.askExtras ? "savage.spareExtras" : "savage.askExtras");
  const toggle = intervention(table, "toggle", label, label, () => (data.askExtras = !data.askExtras));
  return table.state.kind === "melee" ? [power("extras", say("savage.extras"), () => [toggle])] : [];
}

export const savage: RuleSet<Savage> = {
  id: "savage",
  counts: ["wounds", "bennies", "fatigue"],
  conditions: CONDITIONS,
  fleeting: ["shaken", "distracted", "vulnerable", "stunned", "prone", "berserk"],
  settings: { jokersWild: true, woundCap: false, raiseShakes: true },
  phases: ["center", "assess", "strike"],
  sheet: sheetOf,
  data: freshData,
  begin: (table) => (table.isDuel ? beginDuel(table) : table.next(newRound({}))),
  aftermath: (table) => table.next(vigil({})),
  offers(table, who) {
    if (who === GM) return [...tokenOffers(table), ...extrasOffers(table)];
    const fighting = table.state.kind !== "scene" && table.state.fighters.includes(who);
    const own = fighting ? [freeActionOffers, bennyCardOffers, interruptOffers] : [];
    return [...own, supportOffers].flatMap((offers) => offers(table, who));
  },
  autopilot: () => import("./autopilot.ts"),
  join,
  leave,
  isOut,
  sheetRolls,
  panel,
};
