import { modifiers } from "../../fight/events.ts";
import { say } from "../../fight/words.ts";
import { isBound, isOut, question, step, type SwordTable } from "./game.ts";
import { dots, rollPool } from "./pool.ts";

interface Pair {
  fighter: string;
  target: string;
}

/** Strength alone on both sides. Above 0 when the first wins. */
function wrestle(table: SwordTable, { fighter, target }: Pair): number {
  const heave = (id: string, kind: string) => {
    const pool = { parts: modifiers(dots(table.fighter(id), "strength")), difficulty: 6 };
    return rollPool(table, id, kind, say("storyteller.bind.contest"), pool).successes;
  };
  return heave(fighter, "attack") - heave(target, "defence");
}

export function unbind(table: SwordTable, id: string): void {
  const bind = table.data.binds.find(({ holder, trapped }) => holder === id || trapped === id);
  if (!bind) return;
  table.data.binds = table.data.binds.filter((other) => other !== bind);
  for (const freed of [bind.holder, bind.trapped]) if (table.cast[freed]) table.condition(freed, "bound", false);
  table.note(say("storyteller.bind.ends"));
}

/** Whoever wins the contest holds the bind, and neither may use a sword. A tie binds nobody. */
export const grapple = step<Pair>("grapple", (table, pair) => {
  if (isBound(table, pair.fighter) || isBound(table, pair.target)) return;
  const margin = wrestle(table, pair);
  if (margin === 0) return table.note(say("storyteller.bind.none"));
  const [holder, trapped] = margin > 0 ? [pair.fighter, pair.target] : [pair.target, pair.fighter];
  table.data.binds.push({ holder, trapped });
  for (const id of [holder, trapped]) table.condition(id, "bound", true);
  table.note(say("storyteller.bind.holds", { name: table.fighter(holder).name }));
});

/** Each turn the holder may let go, or the trapped side frees itself by winning. */
export const keepBind = question<Pair>("bind", (table, pair) => {
  const over = isOut(table.fighter(pair.fighter)) || isOut(table.fighter(pair.target));
  const letGo = { id: "release", label: say("storyteller.bind.release"), take: () => unbind(table, pair.fighter) };
  const take = () => {
    if (wrestle(table, pair) < 0) unbind(table, pair.fighter);
  };
  return {
    title: say("condition.bound"),
    choices: over ? [letGo] : [{ id: "hold", label: say("storyteller.bind.keep"), take }, letGo],
  };
});
