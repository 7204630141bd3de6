import { isJoker } from "../../chance/cards.ts";
import { lull } from "../../fight/rounds.ts";
import { release } from "../../fight/simultaneous.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { judge } from "../../fight/terms.ts";
import { say } from "../../fight/words.ts";
import { payForJoker } from "./bennies.ts";
import { bandOf, cardEdges, dealTo, gatherCards, isCalculating, keepCard, needsCard } from "./deal.ts";
import { remember, standingOf, step, type Samurai, type SavageTable } from "./game.ts";
import { actTogether, isHolding, race, stillHolding } from "./hold.ts";
import { chooseCard, jockey, lastCall } from "./redraw.ts";
import { startTurn } from "./turn.ts";

/** Above every card in the tracker. */
const ON_HOLD = 60;

const cardOf = (table: SavageTable, id: string) => standingOf(table, id).card ?? -1;
const sortQueue = (table: SavageTable) => table.data.queue.sort((a, b) => cardOf(table, b) - cardOf(table, a));

/** Those who draw: each Wild Card, and one for each group of Extras. */
function drawers(table: SavageTable): Samurai[] {
  const dealtIn = table.fighters.filter((fighter) => needsCard(table, fighter));
  const leads = (fighter: Samurai) => bandOf(table, fighter).find((mate) => needsCard(table, mate)) === fighter;
  return dealtIn.filter(leads);
}

const nextTurn: StepMaker<object> = step("nextTurn", (table) => {
  const { queue } = table.data;
  const { withheld } = table.state;
  if (withheld && !queue.includes(withheld.until)) return release(table, judge({ together: true }), nextTurn({}));
  const fighter = queue.shift();
  if (fighter) return table.next(startTurn({ fighter }), judge({}), nextTurn({}));
  const holders = table.state.fighters.filter((id) => isHolding(table, id));
  table.next(...holders.map((id) => stillHolding({ fighter: id })), endRound({}));
});

/** A held turn can still leave an extra turn or withheld blows behind it. */
const endRound = step("endRound", (table) => {
  const unfinished = table.data.queue.length > 0 || table.state.withheld;
  table.next(...(unfinished ? [nextTurn({})] : [judge({}), lull({}), newRound({})]));
});

const jokersMet = step<{ fighter: string; rival: string; lead: number }>(
  "jokersMet",
  (table, { fighter, rival, lead }) => {
    const order = lead < 0 ? [rival, fighter] : [fighter, rival];
    table.data.queue = [...order, ...table.data.queue.filter((id) => !order.includes(id))];
    if (lead === 0) actTogether(table, rival);
  },
);

/** High card first. Two Jokers on opposite sides race each other. */
const lineUp = step("lineUp", (table) => {
  const { data } = table;
  data.dealing = false;
  data.queue = table.fighters.filter((fighter) => needsCard(table, fighter)).map(({ id }) => id);
  sortQueue(table);
  const jokers = drawers(table).filter(({ id }) => isJoker(cardOf(table, id)));
  for (const { id } of jokers) payForJoker(table, id);
  table.next(nextTurn({}));
  const [one, other] = jokers;
  if (!one || !other || (!table.isDuel && one.player === other.player)) return;
  const rivals = { fighter: one.id, rival: other.id };
  table.next(race(rivals, jokersMet.given(rivals)));
});

export const newRound: StepMaker<object> = step("newRound", (table) => {
  const round = ++table.state.round;
  const shuffled = gatherCards(table);
  for (const { id } of table.fighters) {
    remember(table, id, { used: {}, onHold: isHolding(table, id) });
    if (isHolding(table, id)) table.state.initiative[id] = ON_HOLD;
  }
  const drawing = drawers(table);
  const hands = drawing.map((fighter) => dealTo(table, fighter));
  const says = [...(shuffled ? [say("savage.deal.shuffled")] : []), ...drawing.flatMap(cardEdges)];
  table.tell({ kind: "deal", title: say("round.title", { round }), hands, says });
  table.data.dealing = true;
  const choosing = drawing.filter(({ id }) => cardOf(table, id) >= 0 && isCalculating(table.fighter(id)));
  table.next(
    ...choosing.map(({ id }) => chooseCard({ fighter: id })),
    table.isDuel ? jockey({}) : lastCall({}),
    lineUp({}),
  );
});

/** A latecomer takes his group's card or is dealt one, and acts this round even if its moment has passed. */
export function join(table: SavageTable, id: string): void {
  const fighter = table.fighter(id);
  if (!needsCard(table, fighter)) return;
  const mate = bandOf(table, fighter).find((other) => cardOf(table, other.id) >= 0);
  if (mate) keepCard(table, id, cardOf(table, mate.id), [cardOf(table, mate.id)]);
  else table.tell({ kind: "deal", fighter: id, title: say("savage.deal.title"), hands: [dealTo(table, fighter)] });
  if (table.data.dealing) return;
  if (!mate) payForJoker(table, id);
  const { queue } = table.data;
  const slower = queue.findIndex((other) => cardOf(table, other) < cardOf(table, id));
  queue.splice(slower < 0 ? queue.length : slower, 0, id);
}

export function leave(table: SavageTable, id: string): void {
  const { data } = table;
  data.queue = data.queue.filter((other) => other !== id);
  data.help = data.help.filter(({ helper, fighter }) => helper !== id && fighter !== id);
  delete data.standing[id];
}
