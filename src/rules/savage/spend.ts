import { signed } from "../../chance/formula.ts";
import type { Choice } from "../../fight/question.ts";
import { enterPhase } from "../../fight/rounds.ts";
import { bothReady, openSecret, reveal } from "../../fight/secret-steps.ts";
import { listed, say, type Words } from "../../fight/words.ts";
import { plainSwing } from "./attack.ts";
import { talents } from "./effects.ts";
import { question, remember, step, type SavageTable, type Split } from "./game.ts";
import { dropSupport, supportFor } from "./help.ts";
import { splitFigures } from "./odds/figures.ts";
import { tokensIn, tokensOf } from "./tokens.ts";

const NOTHING: Split = { cards: 0, strike: 0, damage: 0 };

/** Every way to spend exactly so many tokens. */
function splitsOf(tokens: number): Split[] {
  const splits: Split[] = [];
  for (let cards = tokens; cards >= 0; cards--) {
    for (let strike = tokens - cards; strike >= 0; strike--)
      splits.push({ cards, strike, damage: tokens - cards - strike });
  }
  return splits;
}

function wordsFor({ cards, strike, damage }: Split): Words {
  const uses = [
    ...(cards ? [say("savage.spend.cards", { count: cards })] : []),
    ...(strike ? [say("savage.spend.strike", { bonus: 2 * strike })] : []),
    ...(damage ? [say("savage.spend.damage", { bonus: 2 * damage })] : []),
  ];
  return uses.length > 0 ? listed(uses) : say("savage.spend.nothing");
}

/** A duelist with no token locks in too, or the foe would know. Nobody gains by keeping one, so that is folded away. */
const spend = question<{ fighter: string }>("spend", (table, { fighter }) => {
  const tokens = tokensOf(table, fighter);
  const swing = plainSwing(table, fighter, table.foeOf(fighter).id);
  const choice = (split: Split, whole: boolean): Choice => ({
    id: `${split.cards}-${split.strike}-${split.damage}`,
    label: wordsFor(split),
    minor: !whole,
    tokens: tokensIn(split),
    odds: whole ? (knows) => splitFigures(table, swing, split, knows) : undefined,
    take: () => void Object.assign(table.secrets[fighter]?.data ?? {}, { split }),
  });
  const counts = Array.from({ length: tokens + 1 }, (_, count) => count);
  return {
    title: say("savage.spend.title", { tokens }),
    assumes: say("savage.spend.assumes"),
    choices: counts.flatMap((count) => splitsOf(count).map((split) => choice(split, count === tokens))),
  };
});

function tellSpending(table: SavageTable, fighter: string, earned: number, spent: Split): void {
  const { name, sheet } = table.fighter(fighter);
  const helped = (["center", "battle"] as const).flatMap((kind) =>
    supportFor(table, fighter, kind).map(({ value }) =>
      say("savage.spend.helped", { roll: say(`savage.kind.${kind}`), bonus: signed(value) }),
    ),
  );
  const says = [wordsFor(spent), ...helped, ...talents(sheet, "token").map(({ source }) => source)];
  table.tell({ kind: "spend", fighter, title: say("savage.spend.told", { name, tokens: earned }), says });
}

const showTokens = step("showTokens", (table) => {
  const shown = table.state.fighters.map((id) => {
    return { id, earned: tokensOf(table, id), spent: table.secrets[id]?.data.split ?? NOTHING };
  });
  reveal(table);
  for (const { id, earned, spent } of shown) {
    remember(table, id, { earned, spent });
    tellSpending(table, id, earned, spent);
    dropSupport(table, id, "center");
    dropSupport(table, id, "battle");
  }
});

/** The third phase: secret spending, and then the reveal of all that was secret. */
export const threeFeetFromDeath = step("threeFeet", (table) => {
  enterPhase(table, "strike");
  for (const fighter of table.state.fighters) openSecret(table, fighter, spend({ fighter }));
  table.next(bothReady, showTokens({}));
});
