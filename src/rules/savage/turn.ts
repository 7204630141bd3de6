import { has } from "../../fight/fighter.ts";
import { say } from "../../fight/words.ts";
import { action, endTurn } from "./action.ts";
import { attack, plainSwing } from "./attack.ts";
import { startClocks } from "./conditions.ts";
import { remember, standingOf, step } from "./game.ts";
import { bleedOut } from "./incapacitation.ts";
import { recovery } from "./recovery.ts";
import { canAct, isOut } from "./traits.ts";

/** An Extra whose group was told to attack does so unasked, while the target stands. */
const act = step<{ fighter: string }>("act", (table, { fighter }) => {
  const { orders, losesTurn } = standingOf(table, fighter);
  remember(table, fighter, { orders: undefined, losesTurn: false });
  const samurai = table.fighter(fighter);
  const target = orders && table.cast[orders.target];
  if (losesTurn) table.note(say("savage.setback.losesTurn", { name: samurai.name }));
  if (losesTurn || !canAct(samurai)) table.next(endTurn({ fighter }));
  else if (target && !isOut(target)) {
    const swing = { ...orders, ...plainSwing(table, fighter, target.id) };
    const sameWeapon = samurai.holds[orders.weapon] && samurai.holds[orders.weapon] !== "dropped";
    if (sameWeapon) Object.assign(swing, { weapon: orders.weapon, skill: orders.skill });
    table.next(attack({ swing }), endTurn({ fighter }));
  } else table.next(action({ fighter }));
});

export const startTurn = step<{ fighter: string }>("startTurn", (table, { fighter }) => {
  const samurai = table.fighter(fighter);
  if (isOut(samurai)) return has(samurai, "dying") ? table.next(bleedOut(fighter)) : undefined;
  table.state.turn = fighter;
  remember(table, fighter, { defending: false, onHold: false });
  startClocks(table, fighter);
  table.next(...recovery(samurai), act({ fighter }));
});
