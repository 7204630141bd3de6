import { cardData } from "../data/cards.ts";
import { actorOf } from "../data/fights.ts";
import { written } from "../data/written.ts";
import { cardId } from "../fight/entry.ts";
import type { FightEvent } from "../fight/events.ts";

export async function announce(fight: string, entry: number, events: FightEvent[]): Promise<void> {
  const cards = events
    .map((event, index) => ({
      ...cardData(event, { fight, entry, index }, actorOf(fight, event.fighter ?? "")),
      _id: cardId(fight, entry, index),
    }))
    .filter(({ _id }) => !game.messages.has(_id));
  if (cards.length > 0) written((await ChatMessage.implementation.createDocuments(cards, { keepId: true }))[0]);
}

export async function retract(fight: string, entry: number, events: FightEvent[]): Promise<void> {
  const ids = events.map((_, index) => cardId(fight, entry, index)).filter((id) => game.messages.has(id));
  if (ids.length > 0) await ChatMessage.implementation.deleteDocuments(ids);
}
