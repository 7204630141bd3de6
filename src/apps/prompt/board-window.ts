import { text } from "../../data/language.ts";
import { templatePath } from "../../data/system.ts";
import { Form } from "../../fight/form.ts";
import { chosen, type Choice, type Question } from "../../fight/question.ts";
import type { Words } from "../../fight/words.ts";
import { draftKey, type Board } from "../../seat/board.ts";
import { LiveWindow } from "../live-window.ts";
import { mountPrompts } from "./panel.ts";

/** A small window around one board. It closes when the board has nothing more to ask. */
export class BoardWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { classes: ["iaijutsu", "iai-dialog"], position: { width: 440 } };
  static override PARTS = { main: { template: templatePath("prompt/mount") } };

  #board: () => Board | undefined = () => undefined;

  static async show(id: string, title: Words, board: () => Board | undefined): Promise<BoardWindow> {
    await foundry.applications.instances.get(id)?.close({ animate: false });
    const window = new BoardWindow({ id, window: { title: text(title) } });
    window.#board = board;
    return window.render({ force: true });
  }

  protected override mount(): void {
    const root = this.find("[data-prompts]");
    mountPrompts(root, () => this.#board() ?? void this.close());
    root.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }
}

/** A choice of a dialog, whose effect may take a while. */
export type Errand = Omit<Choice, "take"> & { run(): Promise<unknown> };
export type Dialog = (form: Form) => Omit<Question, "choices"> & { errands: Errand[] };

/** Asks one question of our own with the same controls as a fight's prompts. */
export function openDialog(id: string, title: Words, dialog: Dialog): Promise<BoardWindow> {
  const ask = (form: Form) => {
    const { errands, ...question } = dialog(form);
    return { ...question, choices: errands.map((errand) => ({ ...errand, take: () => void 0 })), errands };
  };
  const heading = { id, topic: id, fighter: "", blocking: true, secret: false };
  let done = false;
  const board: Board = {
    id: foundry.utils.randomID(),
    prompts(draft) {
      const form = new Form(draft(draftKey(heading)));
      return [{ ...heading, ...ask(form), fields: form.fields }];
    },
    async answer({ choice, picks }) {
      const question = ask(new Form(picks, true));
      await question.errands.find((errand) => errand.id === chosen(question, choice).id)?.run();
      done = true;
    },
  };
  return BoardWindow.show(`iaijutsu-${id}`, title, () => (done ? undefined : board));
}
