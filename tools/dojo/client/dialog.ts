import type { Json } from "../../package/json.ts";
import { ApplicationV2 } from "./application.ts";
import { button, element } from "./utils.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["dialog"] };
  #answer: boolean | null = null;

  /** Null when dismissed. */
  static async confirm(options: Json): Promise<boolean | null> {
    const dialog = await new DialogV2(options).render({ force: true });
    return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.#answer)));
  }

  override async _renderHTML() {
    const answering = (label: string, answer: boolean) => button(label, () => ((this.#answer = answer), this.close()));
    return [
      element("div", { innerHTML: String(this.options.content) }),
      answering("Yes", true),
      answering("No", false),
    ];
  }
}
