import type { Step } from "./steps.ts";
import type { Table } from "./table.ts";

/** From now on effects wait, so that those who act at once all act as they were. */
export function withhold(table: Table, until = ""): void {
  table.state.withheld ??= { steps: [], until };
}

/** Lets an effect happen now, or when effects are released. */
export function land(table: Table, ...steps: Step[]): void {
  if (table.state.withheld) table.state.withheld.steps.push(...steps);
  else table.next(...steps);
}

export function release(table: Table, ...afterwards: Step[]): void {
  table.next(...(table.state.withheld?.steps ?? []), ...afterwards);
  table.state.withheld = null;
}
