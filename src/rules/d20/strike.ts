import { enterPhase } from "../../fight/rounds.ts";
import { land, release, withhold } from "../../fight/simultaneous.ts";
import { judge } from "../../fight/terms.ts";
import { has } from "../../fight/fighter.ts";
import { say } from "../../fight/words.ts";
import { cutsOf, draw, isSheathed, strain } from "./action.ts";
import { attack } from "./attack.ts";
import { rollFocus } from "./focus.ts";
import { isDisabled, isOut, remember, standingOf, step } from "./game.ts";
import { rollInitiative } from "./initiative.ts";
import { goesByFocus } from "./odds.ts";

/** The Focus check sets the dice, and serves as initiative unless the ordinary modifier is better. */
export const focus = step("focusPhase", (table) => {
  enterPhase(table, "focus");
  for (const fighter of table.fighters) {
    const { total, dice } = rollFocus(table, fighter.id);
    remember(table, fighter.id, { focusDice: dice });
    if (goesByFocus(fighter)) table.state.initiative[fighter.id] = total;
    else rollInitiative(table, fighter.id);
  }
});

const ready = step<{ fighter: string }>("ready", (table, { fighter }) => {
  table.condition(fighter, "flat-footed", false);
  remember(table, fighter, { focusDice: undefined });
});

const exert = step<{ fighter: string }>("exert", (table, { fighter }) => land(table, strain({ fighter })));

/** One partial action, which must be an attack. Without Quick Draw it is all spent on drawing. */
const cut = step<{ fighter: string }>("cut", (table, { fighter: id }) => {
  const [fighter, foe] = [table.fighter(id), table.foeOf(id)];
  const dice = has(foe, "flat-footed") && isSheathed(fighter) ? (standingOf(table, id).focusDice ?? 0) : 0;
  land(table, ready({ fighter: id }));
  if (isOut(fighter)) return;
  draw(table, fighter);
  if (isSheathed(fighter) && !fighter.sheet.has.quickDraw) {
    return table.tell({ kind: "note", fighter: id, title: say("d20.onlyDraws", { name: fighter.name }) });
  }
  const cuts = cutsOf(fighter).map((order, index) =>
    attack({ fighter: id, target: foe.id, order, added: [], focusDice: index ? 0 : dice }),
  );
  table.next(...cuts, ...(isDisabled(fighter) ? [exert({ fighter: id })] : []));
});

const struck = step<{ together: boolean }>("struck", (table, { together }) => {
  table.state.exit = "yield";
  release(table, judge({ together, bloodFirst: true }));
});

/** The faster strikes a flat-footed foe with his Focus dice. On a tie both do, and both blows land together. */
export const strike = step("strikePhase", (table) => {
  const { state } = table;
  enterPhase(table, "draw");
  state.round = 1;
  const speed = (id: string) => state.initiative[id] ?? 0;
  const order = state.fighters.toSorted((a, b) => speed(b) - speed(a));
  const together = new Set(order.map(speed)).size === 1;
  if (together) {
    withhold(table);
    table.note(say("told.simultaneous"));
  }
  table.next(...order.map((fighter) => cut({ fighter })), struck({ together }));
});
