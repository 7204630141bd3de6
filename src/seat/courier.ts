import { Refusal, refuse } from "../fight/refusal.ts";
import { currentSecrets, type Secret } from "../fight/secret.ts";
import type { FightState } from "../fight/state.ts";
import { say, type Words } from "../fight/words.ts";
import type { Letter, Request } from "../protocol/messages.ts";
import type { Post } from "../protocol/post.ts";
import type { Timer, Vault } from "../protocol/vault.ts";

/** What a seat needs of the world to talk to the referee. */
export interface Hall {
  vault: Vault;
  later: Timer;
  /** The user whose tab referees, or should. Undefined with no GM online. */
  referee(): string | undefined;
  isGM(user: string): boolean;
  state(fight: string): FightState | undefined;
  fights(): string[];
  /** Told of secrets as they come, before they are kept. */
  learned(fight: string, secrets: Secret[]): void;
  report(error: unknown): void;
}

const PATIENCE = 2000;
const ATTEMPTS = 5;

/** A seat's side of the post: it sends requests until they are answered, and keeps the secrets that it is told. */
export class Courier {
  readonly #hall: Hall;
  readonly #post: Post;
  readonly #waiting = new Map<string, (refusal?: Words) => void>();
  #serial = 0;

  constructor(hall: Hall, post: Post) {
    this.#hall = hall;
    this.#post = post;
    post.onLetter((letter, sender) => hall.isGM(sender) && this.#read(letter));
    post.onGreeting((user) => user === hall.referee() && this.catchUp());
  }

  #read(letter: Letter): void {
    if (letter.kind === "reply") this.#waiting.get(letter.id)?.(letter.refusal);
    else if (letter.kind === "recall") this.catchUp([letter.fight]);
    else if (letter.kind === "secrets") {
      this.#hall.learned(letter.fight, letter.secrets);
      this.#hall.vault.keep(letter.fight, letter.secrets).catch((error: unknown) => this.#hall.report(error));
    }
  }

  /** Trades copies of secrets with the referee: after a reload on either side, and whenever one is missed. */
  catchUp(fights = this.#hall.fights()): void {
    const referee = this.#hall.referee();
    for (const fight of fights) {
      const state = this.#hall.state(fight);
      if (!referee || !state || Object.keys(state.seals).length === 0) continue;
      this.#post.send(referee, {
        kind: "copies",
        fight,
        secrets: Object.values(currentSecrets(state, this.#hall.vault.read(fight))),
      });
    }
  }

  /** Resolves when the referee has done it, and rejects with a `Refusal`. Asking twice is harmless, so it does. */
  async ask(request: Request): Promise<void> {
    const id = `${this.#post.tab}.${this.#serial++}`;
    const reply = new Promise<{ refusal?: Words | undefined }>((resolve) =>
      this.#waiting.set(id, (refusal) => resolve({ refusal })),
    );
    try {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const referee = this.#hall.referee() ?? refuse("refusal.noGM");
        if (attempt > 0) this.#post.greet(referee);
        this.#post.send(referee, { kind: "request", id, again: attempt > 0, request });
        const answer = await Promise.race([
          reply,
          new Promise<undefined>((resolve) => this.#hall.later(PATIENCE, () => resolve(undefined))),
        ]);
        if (!answer) continue;
        const stale = typeof answer.refusal === "object" && answer.refusal.key === "refusal.stale";
        if (stale && "fight" in request) this.catchUp([request.fight]);
        // A repeat is stale when the first one got through and only its reply was lost.
        if (!answer.refusal || (stale && attempt > 0)) return;
        throw new Refusal(answer.refusal);
      }
      throw new Refusal(say("refusal.silent"));
    } finally {
      this.#waiting.delete(id);
    }
  }
}
