import { cardCode, isJoker, isLow, type Card } from "../../chance/cards.ts";
import { nothing, type Choice, type Offer } from "../../fight/question.ts";
import type { StepMaker } from "../../fight/steps.ts";
import { say, type Words } from "../../fight/words.ts";
import { forBenny } from "./bennies.ts";
import { best, drawCards, drawOf, isCalculating, keepCard, quickRedraws } from "./deal.ts";
import { question, ruling, standingOf, step, timesUsed, use, type SavageTable } from "./game.ts";
import { isOut } from "./traits.ts";

function addCards(table: SavageTable, id: string, title: Words, cards: Card[]): void {
  const hand = [...(standingOf(table, id).hand ?? []), ...cards];
  keepCard(table, id, best(hand), hand);
  const hands = [{ name: table.fighter(id).name, cards, kept: best(hand) }];
  table.tell({ kind: "deal", fighter: id, title, hands });
}

/** A Benny buys one more card, after the deal and before the round begins. Nothing beats a Joker. */
function bennyCard(table: SavageTable, id: string, then: () => void): Choice[] {
  const { card } = standingOf(table, id);
  const { deck, discards } = table.data;
  const pool = deck.length > 0 ? deck : discards;
  if (card === undefined || isJoker(card) || pool.length === 0 || isOut(table.fighter(id))) return [];
  const toBeat = table.isDuel ? Math.max(card, standingOf(table, table.foeOf(id).id).card ?? 0) : card;
  const chance = pool.filter((other) => other > toBeat).length / pool.length;
  return forBenny(table, id, {
    id: "card",
    label: say("savage.deal.benny"),
    odds: () => [{ id: "better", label: say(table.isDuel ? "odds.first" : "odds.higher"), chance }],
    take() {
      addCards(table, id, say("savage.paid", { title: say("savage.deal.another") }), drawCards(table, id, 1));
      then();
    },
  });
}

export function bennyCardOffers(table: SavageTable, id: string): Offer[] {
  const [asked] = table.state.agenda;
  const beingAsked =
    asked?.name === catchUp({ fighter: id }).name && (asked.args as { fighter: string }).fighter === id;
  if (!table.data.dealing || beingAsked) return [];
  return [
    { topic: "redraw", ask: () => ({ title: say("savage.deal.title"), choices: bennyCard(table, id, nothing) }) },
  ];
}

/** Only one who is Calculating could want a low card, so only he is asked which to keep, and whether to be Quick. */
export const chooseCard: StepMaker<{ fighter: string }> = question("keepCard", (table, { fighter }) => {
  const { hand = [], card: kept } = standingOf(table, fighter);
  const samurai = table.fighter(fighter);
  const wanted = hand.filter((card) => card === kept || (isCalculating(samurai) && isLow(card))).sort((a, b) => b - a);
  const keep = wanted.map((card) => ({
    id: cardCode(card),
    label: say("savage.deal.keep"),
    card,
    take: () => keepCard(table, fighter, card, hand),
  }));
  const take = () => addCards(table, fighter, say("savage.deal.quick"), quickRedraws(table, fighter));
  const quick = isCalculating(samurai) && drawOf(samurai, 0).quick && isLow(kept);
  return {
    title: say("savage.deal.title"),
    choices: [...(quick ? [{ id: "quick", label: say("savage.deal.quick"), take }] : []), ...keep],
  };
});

const catchUp: StepMaker<{ fighter: string }> = question("card", (table, { fighter }) => {
  const { card = 0 } = standingOf(table, fighter);
  const take = () => use(table, fighter, "content");
  return {
    title: say("savage.deal.behind"),
    choices: [{ id: "keep", label: say("savage.deal.keep"), card, take }, ...bennyCard(table, fighter, nothing)],
  };
});

/** In a duel, whoever holds the lower card is asked, until he is content. The other may draw meanwhile. */
export const jockey: StepMaker<object> = step("jockey", (table) => {
  const cardOf = (id: string) => standingOf(table, id).card ?? Infinity;
  const [behind] = table.state.fighters.toSorted((a, b) => cardOf(a) - cardOf(b));
  if (behind && cardOf(behind) < 52 && !timesUsed(table, behind, "content")) {
    table.next(catchUp({ fighter: behind }), jockey({}));
  }
});

/** In a melee the cards lie open until the GM begins the round, if anybody could pay for another. */
export const lastCall = ruling<object>("begin", (table, _args, form) => {
  const open = table.state.fighters.some((id) => bennyCard(table, id, nothing).length > 0);
  form.minor = true;
  const askExtras = open
    ? form.toggle("askExtras", say("savage.askExtras"), table.data.askExtras)
    : table.data.askExtras;
  const take = () => void (table.data.askExtras = askExtras);
  return {
    title: say("savage.deal.open"),
    choices: [{ id: "begin", label: say("round.begin", { round: table.state.round }), take }],
  };
});
