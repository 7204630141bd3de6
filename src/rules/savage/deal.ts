import { fullDeck, isJoker, isLow, type Card } from "../../chance/cards.ts";
import type { Hand } from "../../fight/events.ts";
import { has } from "../../fight/fighter.ts";
import { say } from "../../fight/words.ts";
import { amountOf, sourceOf } from "./effects.ts";
import { remember, standingOf, type Samurai, type SavageTable } from "./game.ts";
import { isOut } from "./traits.ts";

/** How a fighter draws. The deal and its odds both come from here. */
export interface Draw {
  /** More than one with Level Headed. */
  cards: number;
  hesitant: boolean;
  quick: boolean;
  tokens: number;
}

/** Hesitant rules out Quick and Level Headed, and the Incapacitated get one plain card. */
export function drawOf(fighter: Samurai, tokens: number): Draw {
  const { sheet } = fighter;
  const hesitant = !isOut(fighter) && sourceOf(sheet, "hesitant") !== undefined;
  const sharp = !isOut(fighter) && !hesitant;
  const cards = 1 + (sharp ? Math.max(0, amountOf(sheet, "card")) : 0);
  return { cards, hesitant, quick: sharp && sourceOf(sheet, "quick") !== undefined, tokens };
}

/** An empty deck is made anew from the discards. With none of those either, there is no card. */
export function drawCards(table: SavageTable, id: string, count: number): Card[] {
  const { data } = table;
  const cards: Card[] = [];
  while (cards.length < count && data.deck.length + data.discards.length > 0) {
    if (data.deck.length === 0) data.deck = data.discards.splice(0);
    const card = table.chance.card(id, data.deck);
    data.deck.splice(data.deck.indexOf(card), 1);
    cards.push(card);
  }
  data.dealt.push(...cards);
  return cards;
}

export const best = (cards: Card[]) => (cards.length > 0 ? Math.max(...cards) : undefined);

/** Quick redraws a Five or lower until something higher comes. */
export function quickRedraws(table: SavageTable, id: string): Card[] {
  const cards = drawCards(table, id, 1);
  return isLow(cards[0]) ? [...cards, ...quickRedraws(table, id)] : cards;
}

/** The Extras of one Actor share a card. */
export function bandOf(table: SavageTable, fighter: Samurai): Samurai[] {
  const mate = ({ sheet, group }: Samurai) => !sheet.wildCard && group === fighter.group;
  return table.isDuel || fighter.sheet.wildCard ? [fighter] : table.fighters.filter(mate);
}

export function keepCard(table: SavageTable, id: string, card: Card | undefined, hand: Card[]): void {
  for (const member of bandOf(table, table.fighter(id))) {
    if (standingOf(table, member.id).onHold) continue;
    remember(table, member.id, { card, hand, ...(isJoker(card) && { provokedBy: undefined }) });
    table.state.initiative[member.id] = card ?? -1;
  }
}

export const isCalculating = (fighter: Samurai) => sourceOf(fighter.sheet, "calculating") !== undefined;

/** Edges first, then Quick on the card chosen, then token cards. One who is Calculating is asked before Quick redraws. */
export function dealTo(table: SavageTable, fighter: Samurai): Hand {
  const { id, name } = fighter;
  const draw = drawOf(fighter, table.state.round === 1 ? (standingOf(table, id).spent?.cards ?? 0) : 0);
  const cards = drawCards(table, id, draw.hesitant ? 2 : draw.cards);
  let hand = draw.hesitant && cards.length > 0 ? [cards.find(isJoker) ?? Math.min(...cards)] : [...cards];
  if (draw.quick && isLow(best(hand)) && !isCalculating(fighter)) {
    cards.push(...quickRedraws(table, id));
    hand = cards.slice(-1);
  }
  const bought = drawCards(table, id, draw.tokens);
  hand.push(...bought);
  keepCard(table, id, best(hand), hand);
  return { name, cards: [...cards, ...bought], kept: best(hand) };
}

export const needsCard = (table: SavageTable, fighter: Samurai) =>
  !has(fighter, "dead") && !standingOf(table, fighter.id).onHold && (fighter.sheet.wildCard || !isOut(fighter));

/** The deck is shuffled after a round in which a Joker was dealt. */
export function gatherCards(table: SavageTable): boolean {
  const { data } = table;
  const shuffle = data.dealt.some(isJoker);
  data.discards.push(...data.dealt.splice(0));
  if (shuffle) Object.assign(data, { deck: fullDeck(), discards: [] });
  for (const { id } of table.fighters) remember(table, id, { card: undefined, hand: [] });
  table.state.initiative = {};
  return shuffle;
}

/** The card Edges that shaped a hand, to be named on the deal's card. */
export function cardEdges(fighter: Samurai) {
  const names = (["card", "quick", "hesitant"] as const).flatMap((gift) => sourceOf(fighter.sheet, gift) ?? []);
  return names.map((edge) => say("savage.deal.edge", { name: fighter.name, edge }));
}
