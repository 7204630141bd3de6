import { modifiers, type Modifier } from "../../fight/events.ts";
import type { Form } from "../../fight/form.ts";
import type { Choice, Question } from "../../fight/question.ts";
import { say, type Words } from "../../fight/words.ts";
import { rollDamage } from "./attack.ts";
import { rollFocus } from "./focus.ts";
import { check, type D20Table } from "./game.ts";
import { ABILITIES } from "./sheet.ts";

export function sheetRolls(table: D20Table, id: string, form: Form): Question {
  const fighter = table.fighter(id);
  const { sheet } = fighter;
  const added = modifiers([say("field.modifier"), form.number("modifier", say("field.modifier"), [-40, 40])]);
  const dc = form.number("number", say("d20.field.dc"), [0, 60]);
  const hardness = form.number("hardness", say("d20.field.hardness"), [0, 60], 5);

  const rolled = (choice: string, title: Words, parts: Modifier[]): Choice => ({
    id: choice,
    label: title,
    take() {
      const roll = check(table, id, "check", [...parts, ...added]);
      const says = dc > 0 ? [say(roll.total >= dc ? "d20.passes" : "d20.fails", { dc })] : [];
      table.tell({ kind: "check", fighter: id, title, roll, says });
    },
  });
  const damage = (title: Words, dice: number) => {
    const roll = rollDamage(table, fighter, dice);
    table.tell({ kind: "damage", fighter: id, title, roll });
    return roll.total;
  };
  // Weapon and Focus together are halved, and then hardness comes off.
  const shatter = () => {
    const total = damage(say("d20.object"), rollFocus(table, id, added).dice);
    table.note(say("d20.shatters", { hardness, damage: Math.max(0, Math.floor(total / 2) - hardness) }));
  };
  return {
    title: say("sheet.roll"),
    choices: [
      ...ABILITIES.map((ability) => {
        const label = say(`d20.ability.${ability}`);
        return rolled(ability, label, modifiers([label, sheet.modifiers[ability]]));
      }),
      ...(["initiative", "fortitude", "senseMotive"] as const).map((total) =>
        rolled(total, say(`d20.total.${total}`), sheet[total]),
      ),
      rolled("attacks", say("d20.total.attacks"), sheet.attacks[0] ?? []),
      { id: "focus", label: say("d20.total.focus"), take: () => void rollFocus(table, id, added) },
      { id: "damage", label: say("d20.total.damage"), take: () => void damage(say("d20.total.damage"), 0) },
      { id: "object", label: say("d20.object"), take: shatter },
    ],
  };
}
