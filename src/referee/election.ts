import type { Post } from "../protocol/post.ts";
import type { Timer } from "../protocol/vault.ts";

export interface Seatholder {
  user: string;
  tab: string;
}

/** The world setting that names the referee's tab, and who may write it. */
export interface Chair {
  holder(): Seatholder;
  isActiveGM(): boolean;
  claim(holder: Seatholder): Promise<unknown>;
  later: Timer;
  report(error: unknown): void;
}

const PATIENCE = 1000;

/**
 * One tab referees the world. The active GM's tab claims that on loading, on becoming the active GM, and when a seat
 * has had to ask twice and the tab in charge does not answer a ping. Returns the check for the second of those.
 */
export function standForReferee(chair: Chair, post: Post): () => void {
  const inCharge = () => chair.holder().tab === post.tab;
  const claim = () => {
    if (chair.isActiveGM() && !inCharge())
      chair.claim({ user: post.user, tab: post.tab }).catch((error: unknown) => chair.report(error));
  };
  let unanswered = false;
  post.onLetter((letter, sender) => {
    if (sender === post.user && letter.kind === "pong") unanswered = false;
    if (sender === post.user && letter.kind === "ping" && inCharge()) post.send(sender, { kind: "pong" });
    if (letter.kind !== "request" || !letter.again || inCharge() || unanswered) return;
    unanswered = true;
    post.send(post.user, { kind: "ping" });
    chair.later(PATIENCE, () => {
      if (unanswered) claim();
      unanswered = false;
    });
  });
  claim();
  return () => {
    if (chair.holder().user !== post.user) claim();
  };
}
