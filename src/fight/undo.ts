import { patched, type Entry } from "./entry.ts";
import type { Change } from "./fighter.ts";
import type { Table } from "./table.ts";

/** Reverses by the difference, and leaves a blade that has moved since, so that the GM's own edits stand. */
function reverse(table: Table, change: Change): void {
  const holder = table.holder(change.holder);
  if (!holder) return;
  if ("count" in change) table.count(change.holder, change.count, -change.by);
  else if ("condition" in change) table.condition(change.holder, change.condition, !change.on);
  else if ("mark" in change) table.mark(change.holder, change.mark, !change.on);
  else if (holder.holds[change.weapon] === change.to) table.hold(change.holder, change.weapon, change.from);
}

/** Takes back the last public move. The log only grows: the undoing is an entry of its own. */
export function undo(table: Table, recall: (entry: number) => Entry): void {
  const { entry, serial, epoch } = table.state;
  while (table.state.last > 0) {
    const { back, changes, aside } = recall(table.state.last);
    table.undone.push(table.state.last);
    table.state = patched(table.state, back);
    for (const change of changes.toReversed()) reverse(table, change);
    if (!aside) break;
  }
  Object.assign(table.state, { entry, serial, epoch: epoch + 1 });
}
