import { nothing } from "./question.ts";
import type { Game } from "./rule-set.ts";
import { stepsOf } from "./steps.ts";
import type { Table } from "./table.ts";
import { close } from "./terms.ts";
import { say } from "./words.ts";

/** Between rounds. When nobody is left who could attack, nobody would be asked anything and the rounds would not stop. */
export const lull = stepsOf<Game>("fight").ruling<{ stalled?: boolean }>("lull", (table, { stalled }) => {
  const standing = table.fighters.filter((fighter) => !table.rules.isOut(fighter));
  const quiet = !table.isDuel && (stalled === true || standing.length < 2);
  return {
    title: say("round.lull"),
    choices: [
      { id: "next", label: say("round.next"), take: nothing },
      ...(quiet ? [{ id: "close", label: say("gm.close"), take: () => close(table) }] : []),
    ],
  };
});

export function enterPhase(table: Table, phase: string): void {
  table.state.phase = phase;
  table.tell({ kind: "phase", title: say(`phase.${phase}`) });
}
