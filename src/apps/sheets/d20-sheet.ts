import { signed } from "../../chance/formula.ts";
import { totalOf } from "../../fight/events.ts";
import type { Fighter } from "../../fight/fighter.ts";
import { say } from "../../fight/words.ts";
import type { Bushi } from "../../rules/d20/game.ts";
import { ABILITIES, TOTALS, type WeaponData } from "../../rules/d20/sheet.ts";
import { attackLine, damageLine } from "../../rules/d20/stance.ts";
import { CharacterSheet, partsWith } from "./character-sheet.ts";
import { control, controls } from "./controls.ts";
import { itemList } from "./possessions.ts";

export class D20Sheet extends CharacterSheet {
  static override PARTS = partsWith("d20");

  protected override describe(actor: Actor, fighter: Fighter) {
    const { sheet } = fighter as Bushi;
    const total = (id: string, value: string, rolls = true) => ({
      label: say(`d20.total.${id}`),
      value,
      choice: rolls ? id : undefined,
      control: control(actor, `totals.${id}`, `d20.total.${id}`),
    });
    const weapon = (item: Item) => {
      const { damage, threat, multiplier } = item._source.system as unknown as WeaponData;
      return { choice: "damage", summary: `${damage}, ${threat}–20/×${multiplier}` };
    };
    return {
      vitals: controls(actor, "hp.value", "hp.max", "level"),
      derived: (["ac", "flatFootedAc"] as const).map((id) => ({
        label: say(`d20.total.${id}`),
        value: totalOf(sheet[id]),
      })),
      abilities: ABILITIES.map((id) => ({
        choice: id,
        label: say(`d20.ability.${id}`),
        now: signed(sheet.modifiers[id]),
        control: control(actor, `abilities.${id}`, `d20.ability.${id}`),
      })),
      totals: [
        total("attacks", attackLine(sheet)),
        total("damage", damageLine(sheet)),
        ...TOTALS.map((id) =>
          /ac$/i.test(id) ? total(id, String(totalOf(sheet[id])), false) : total(id, signed(totalOf(sheet[id]))),
        ),
      ],
      weapons: itemList(actor, "d20Weapon", weapon),
      details: controls(
        actor,
        "baseAttack",
        "baseFortitude",
        "armor",
        "otherAc",
        "damageReduction",
        "focusRanks",
        "senseMotiveRanks",
      ),
      gear: [itemList(actor, "feat"), itemList(actor, "gear")],
    };
  }
}
