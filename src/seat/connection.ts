import { rollOf } from "../data/cards.ts";
import { actorOf, fightState } from "../data/fights.ts";
import { report } from "../data/language.ts";
import { setting } from "../data/settings.ts";
import { SYSTEM } from "../data/system.ts";
import { vault } from "../data/vault.ts";
import { refuse } from "../fight/refusal.ts";
import type { Secret } from "../fight/secret.ts";
import type { Request } from "../protocol/messages.ts";
import { Post, type Wire } from "../protocol/post.ts";
import { Courier } from "./courier.ts";

const CHANNEL = `system.${SYSTEM}`;
const QUERY = `${SYSTEM}.letter`;

let courier: Courier | undefined;

/** The active GM's tabs claim the referee's chair, so until one has, requests go to that user all the same. */
export function refereeUser(): string | undefined {
  const holder = game.users.get(setting("referee").user);
  return (holder?.active && holder.isGM ? holder : game.users.activeGM)?.id ?? undefined;
}

/** A secret roll tumbles on its owner's screen alone. The table sees it at the reveal. */
function showDice(fight: string, secrets: Secret[]): void {
  const { dice3d } = game as {
    dice3d?: { showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<unknown> };
  };
  for (const { fighter, events } of dice3d ? secrets : []) {
    const seen = Math.max(0, ...vault.read(fight).map((kept) => (kept.fighter === fighter ? kept.events.length : 0)));
    if (game.user.isGM && actorOf(fight, fighter)?.hasPlayerOwner) continue;
    for (const { roll } of events.slice(seen))
      if (roll) dice3d?.showForRoll(rollOf(roll), game.user, false).catch(report);
  }
}

/** Joins this tab to the table. */
export function connect(): Post {
  const socket = game.socket as unknown as {
    emit(channel: string, packet: object, options: object): void;
    on(channel: string, listener: (packet: unknown, sender: string) => void): void;
  };
  const wire: Wire = {
    user: game.user.id,
    users: () => game.users.map(({ id }) => id),
    emit: (packet, to) => socket.emit(CHANNEL, packet, { recipients: [to] }),
    query(parcel, to) {
      const user = game.users.get(to) as unknown as
        { query(name: string, data: object, options: object): Promise<unknown> } | undefined;
      // Whoever needed an answer asks again, and is told if none comes.
      user?.query(QUERY, parcel, { timeout: 5000 }).catch((error: unknown) => console.warn(error));
    },
  };
  const post = new Post(wire, () => foundry.utils.randomID());
  socket.on(CHANNEL, (packet, sender) => post.hear(packet, sender));
  Object.assign(CONFIG.queries, { [QUERY]: (parcel: unknown) => post.unwrap(parcel) });
  courier = new Courier(
    {
      vault,
      report,
      referee: refereeUser,
      state: fightState,
      learned: showDice,
      later: (ms, work) => void setTimeout(work, ms),
      isGM: (user) => game.users.get(user)?.isGM ?? false,
      fights: () => game.combats.map(({ id }) => id),
    },
    post,
  );
  Hooks.on("iaijutsu.refereeChanged", () => courier?.catchUp());
  for (const user of game.users) if (user.active && (user.isGM || game.user.isGM)) post.greet(user.id);
  return post;
}

export const ask = (request: Request) => (courier ?? refuse("refusal.noGM")).ask(request);
export const catchUp = (fight: string) => courier?.catchUp([fight]);
