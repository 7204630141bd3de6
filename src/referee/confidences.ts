import { stateOf } from "../fight/ledger.ts";
import { currentSecrets, type Secret } from "../fight/secret.ts";
import type { FightState } from "../fight/state.ts";
import type { Post } from "../protocol/post.ts";
import type { Stage } from "./stage.ts";

/** Who is told which secret, and which copies of one the referee believes. */
export class Confidences {
  readonly #stage: Stage;
  readonly #post: Post;
  readonly #claims = new Map<string, Record<string, Secret>>();

  constructor(stage: Stage, post: Post) {
    this.#stage = stage;
    this.#post = post;
  }

  /** A fighter's secret goes to its owners and to the GMs. Nobody else is sent anything at all. */
  share(fight: string, secrets: Secret[], users = this.#stage.present()): void {
    for (const user of users) {
      const own = secrets.filter(({ fighter }) => this.#stage.owns(user, fight, fighter));
      if (own.length > 0) this.#post.send(user, { kind: "secrets", fight, secrets: own });
    }
  }

  recall(fight: string): void {
    for (const user of this.#stage.present()) this.#post.send(user, { kind: "recall", fight });
  }

  /** A copy counts if it matches the public hash or comes from a GM. A player's word for anything else is a claim. */
  async receive(fight: string, copies: Secret[], sender: string): Promise<void> {
    const stage = this.#stage;
    const ledger = stage.ledger(fight);
    if (!ledger?.state) return;
    const state = stateOf(ledger);
    const own = copies.filter(
      ({ fighter }) => Object.hasOwn(state.seals, fighter) && stage.owns(sender, fight, fighter),
    );
    const fitting = Object.values(currentSecrets(state, own));
    const proven = fitting.filter(({ salt }) => salt !== undefined || stage.isGM(sender));
    await stage.vault.keep(
      fight,
      proven.map((secret) => (secret.salt ? { ...secret, agenda: [] } : secret)),
    );
    const claims = fitting.filter(
      (secret) => !proven.includes(secret) && secret.paid.every(({ holder }) => holder === secret.fighter),
    );
    this.#claims.set(fight, {
      ...this.#claims.get(fight),
      ...Object.fromEntries(claims.map((claim) => [claim.fighter, claim])),
    });
    this.share(fight, Object.values(currentSecrets(state, stage.vault.read(fight))), [sender]);
  }

  claims(fight: string, state: FightState): Record<string, Secret> {
    return currentSecrets(state, Object.values(this.#claims.get(fight) ?? {}));
  }

  /** The secrets that this browser lacks, or holds an older draft of than a player does, and whether a copy is on offer. */
  lacking(fight: string, state: FightState): FightState["lost"] {
    const [held, claims] = [currentSecrets(state, this.#stage.vault.read(fight)), this.claims(fight, state)];
    const lacks = (fighter: string) => (held[fighter]?.moves ?? -1) < (claims[fighter]?.moves ?? 0);
    return Object.fromEntries(
      Object.keys(state.seals)
        .filter(lacks)
        .map((fighter) => [fighter, fighter in claims]),
    );
  }
}
