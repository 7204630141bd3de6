import { lull } from "../../fight/rounds.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { judge } from "../../fight/terms.ts";
import { say, type Words } from "../../fight/words.ts";
import { action } from "./action.ts";
import { isOut, remember, ruling, step, type D20Table } from "./game.ts";
import { bleedOut } from "./hit-points.ts";
import { orderOfPlay, rollInitiative } from "./initiative.ts";

/** One is flat-footed until one first acts. */
const nextTurn: StepMaker<object> = step("nextTurn", (table) => {
  const fighter = table.data.queue.shift();
  table.state.turn = fighter ?? null;
  if (!fighter) {
    if (!table.isDuel) bleedOut(table);
    return table.next(lull({}), newRound({}));
  }
  table.next(judge({}), nextTurn({}));
  if (isOut(table.fighter(fighter))) return;
  table.condition(fighter, "flat-footed", false);
  remember(table, fighter, { guard: undefined });
  table.next(action({ fighter }));
});

export const newRound: StepMaker<{ aware?: string[] }> = step("newRound", (table, { aware }) => {
  const round = ++table.state.round;
  table.data.surprise = aware !== undefined;
  table.data.queue = orderOfPlay(table).filter((id) => !aware || aware.includes(id));
  table.tell({ kind: "phase", title: aware ? say("d20.surprise.round") : say("round.title", { round }) });
  table.next(nextTurn({}));
});

/** Those who are aware get a partial action first. Strike with No Thought earns one alone, with a katana. */
const surprise = ruling<object>("surprise", (table) => {
  const side = (player: boolean) => table.fighters.filter((fighter) => fighter.player === player).map(({ id }) => id);
  const choice = (id: string, label: Words, aware: string[]) => ({
    id,
    label,
    take: () => table.next(newRound({ aware })),
  });
  const masters = table.fighters.filter(({ sheet }) => sheet.has.noThought && sheet.weapon?.katana);
  const sides = side(true).length > 0 && side(false).length > 0;
  return {
    title: say("d20.surprise.title"),
    choices: [
      { id: "none", label: say("d20.surprise.none"), take: () => table.next(newRound({})) },
      ...(sides
        ? [
            choice("players", say("d20.surprise.players"), side(true)),
            choice("gm", say("d20.surprise.gm"), side(false)),
          ]
        : []),
      ...masters.map(({ id, name, sheet }) =>
        choice(id, say("d20.surprise.master", { name, feature: sheet.has.noThought ?? "" }), [id]),
      ),
    ],
  };
});

export function join(table: D20Table, fighter: string): void {
  table.condition(fighter, "flat-footed", true);
  rollInitiative(table, fighter);
  const { queue, surprise: surprising } = table.data;
  if (table.state.round > 0 && !surprising)
    table.data.queue = orderOfPlay(table).filter((id) => id === fighter || queue.includes(id));
}

export function beginMelee(table: D20Table): void {
  for (const id of table.state.fighters) join(table, id);
  table.next(surprise({}));
}
