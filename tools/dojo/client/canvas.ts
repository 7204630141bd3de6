import type { Collection } from "./collection.ts";
import { me, worldOf } from "./document.ts";
import type { TokenDocument, User } from "./documents.ts";
import { Hooks } from "./hooks.ts";
import { button } from "./utils.ts";

const controlled = new Set<Token>();
const placed = new WeakMap<TokenDocument, Token>();

class Token {
  readonly visible = true;
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }

  get actor() {
    return this.document.actor;
  }
}

function placeables(): Token[] {
  const [scene] = worldOf<{ tokens: Collection<TokenDocument> }>("Scene");
  return (scene?.tokens.contents ?? []).map(
    (document) => placed.get(document) ?? (placed.set(document, new Token(document)).get(document) as Token),
  );
}

export const canvas = {
  tokens: {
    get placeables() {
      return placeables();
    },
    get controlled() {
      return placeables().filter((token) => controlled.has(token));
    },
  },
};

/** There is no map: tokens are a row of buttons. A click selects one, a right click targets it, and a double click opens it. */
export function drawBoard(): void {
  const { targets } = me() as User;
  const buttons = placeables().map((token) => {
    const toggle = (set: Set<unknown>) => (set.delete(token) || set.add(token), show());
    const made = button(token.document.name, () => toggle(controlled));
    const show = () =>
      void Object.assign(made, {
        ariaPressed: String(controlled.has(token)),
        className: targets.has(token) ? "targeted" : "",
      });
    made.addEventListener("dblclick", () => void token.actor?.sheet?.render({ force: true }));
    made.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      toggle(targets);
      Hooks.callAll("targetToken", me(), token, targets.has(token));
    });
    show();
    return made;
  });
  document.querySelector("#board")?.replaceChildren(...buttons);
}
