import { countOf } from "../../fight/fighter.ts";
import type { Panel } from "../../fight/rule-set.ts";
import { say, type Words } from "../../fight/words.ts";
import { parryAt, toughnessAt } from "./defences.ts";
import { standingOf, type SavageTable } from "./game.ts";
import { weaponsAt } from "./iaijutsu.ts";
import { tokensIn, tokensOf } from "./tokens.ts";
import { woundLimit } from "./traits.ts";

/** Face down without the duelist's secret, face up from the reveal, and gone with the first round. */
function tokens(table: SavageTable, id: string): Panel["tokens"] {
  const { spent } = standingOf(table, id);
  if (!table.isDuel || table.state.round > 1 || (table.state.verdict && !spent)) return undefined;
  if (spent) return tokensIn(spent);
  const secret = table.secrets[id];
  if (!secret) return null;
  if (!secret.data.trials) return undefined;
  return secret.data.split ? tokensIn(secret.data.split) : Array<string>(tokensOf(table, id)).fill("unspent");
}

export function panel(table: SavageTable, id: string): Panel {
  const fighter = table.fighter(id);
  const standing = standingOf(table, id);
  const [weapon] = [...weaponsAt(table, fighter), ...fighter.sheet.weapons];
  const notes: (Words | false | undefined)[] = [
    weapon && say(`hold.${fighter.holds[weapon.id]}`, { weapon: weapon.name }),
    standing.onHold && say("savage.hold.on"),
    standing.defending && say("savage.action.defend"),
    standing.insight && say("savage.creative.insight"),
    standing.losesTurn && say("savage.setback.turn"),
    standing.provokedBy && say("savage.provoked"),
    ...fighter.marks.map(({ kind }) => say(`savage.injury.${kind}`)),
  ];
  const fatigue = countOf(fighter, "fatigue");
  return {
    gauges: [
      { label: say("savage.wounds"), value: countOf(fighter, "wounds"), max: Math.max(woundLimit(fighter), 1) },
      ...(fatigue > 0 ? [{ label: say("savage.fatigue"), value: fatigue, max: 2 }] : []),
      ...(fighter.sheet.wildCard
        ? [{ label: say("savage.bennies"), value: table.left({ holder: id, count: "bennies" }) }]
        : []),
    ],
    statistics: [
      { label: say("savage.parry"), value: parryAt(table, fighter) },
      { label: say("savage.toughness"), value: toughnessAt(table, fighter) },
    ],
    tokens: tokens(table, id),
    card: standing.card ?? (table.isDuel && table.state.round === 0 ? null : undefined),
    notes: notes.filter((note): note is Words => Boolean(note)),
  };
}
