import type { Step } from "./steps.ts";
import type { Table } from "./table.ts";
import { say } from "./words.ts";

function remove(table: Table, id: string): void {
  const { state } = table;
  state.fighters = state.fighters.filter((other) => other !== id);
  const spared = (step: Step) => !JSON.stringify(step.args).includes(`"${id}"`);
  state.agenda = state.agenda.filter(spared);
  if (state.withheld) state.withheld.steps = state.withheld.steps.filter(spared);
  for (const record of [state.initiative, state.boons, state.autopilot, state.seals, state.lost, table.secrets])
    delete record[id];
  if (state.turn === id) state.turn = null;
  table.rules.leave?.(table, id);
  table.note(say("told.leaves", { name: state.names[id] ?? "" }));
}

/** Brings a melee's fighters into line with the tracker's. Whatever concerned one who left is dropped. */
export function muster(table: Table, roster: string[]): void {
  const { state } = table;
  for (const id of state.fighters.filter((fighter) => !roster.includes(fighter))) remove(table, id);
  for (const id of roster.filter((fighter) => !state.fighters.includes(fighter))) {
    state.fighters.push(id);
    state.names[id] = table.fighter(id).name;
    table.note(say("told.joins", { name: table.fighter(id).name }));
    table.rules.join(table, id);
  }
}
