import { report } from "../../data/language.ts";
import type { Picks } from "../../fight/question.ts";
import { draftKey, type Board, type Posted } from "../../seat/board.ts";
import { changed } from "../../seat/changes.ts";
import { nearest } from "../clicks.ts";
import { live } from "../live.ts";
import { draw } from "../templates.ts";
import { boardView } from "./presenter.ts";

/** What the user has filled in and not yet sent, shared by every place that shows the same prompt. */
const drafts = new Map<string, Picks>();
/** The boards, or single prompts of refereed ones, with a move on its way. */
const busy = new Set<string>();

const draftOf = (board: Board, key: string) => drafts.get(`${board.id} ${key}`) ?? {};
export const promptsOn = (board: Board) => board.prompts((key) => draftOf(board, key));

/** What is sent is what is shown, except a number out of range: that goes as typed, to be refused by name. */
export function picksFor(board: Board, prompt: Posted): Picks {
  const draft = draftOf(board, draftKey(prompt));
  return Object.fromEntries(
    prompt.fields.map(({ id, type, value }) => [id, type === "number" ? (draft[id] ?? value) : value]),
  );
}

function valueOf(input: HTMLInputElement, { fields }: Posted): Picks[string] {
  const { value } = fields.find(({ id }) => id === input.dataset.field) ?? {};
  return typeof value === "boolean" ? input.checked : typeof value === "number" ? Number(input.value) : input.value;
}

async function answer(board: Board, prompt: Posted, choice: string): Promise<void> {
  const sending = board.refereed ? `${board.id} ${prompt.fighter} ${prompt.id}` : board.id;
  if (busy.has(sending)) return;
  busy.add(sending);
  try {
    await board.answer({ prompt: prompt.id, fighter: prompt.fighter, choice, picks: picksFor(board, prompt) });
    if (prompt.blocking) drafts.delete(`${board.id} ${draftKey(prompt)}`);
  } finally {
    busy.delete(sending);
    changed();
  }
}

/**
 * Draws a board's prompts in an element and answers them. The sheet, the duel window, the tracker and chat cards all
 * use this, and know no rule. `current` gives null for nothing to show now, and undefined for nothing ever again.
 */
export function mountPrompts(root: HTMLElement, current: () => Board | null | undefined): void {
  let shown: { board: Board; prompts: Posted[] } | undefined;
  const unfolded = new Set<string>();
  const redraw = live(root, () => {
    const board = current();
    shown = board ? { board, prompts: promptsOn(board) } : undefined;
    if (!shown) return board === null ? "" : undefined;
    return draw("prompt/board", boardView(shown.board, shown.prompts, unfolded));
  });
  const promptAt = (event: Event) => {
    const key = nearest(event, "[data-prompt]")?.dataset.prompt;
    return shown?.prompts.find((prompt) => draftKey(prompt) === key);
  };

  const note = (event: Event) => {
    // A sheet is a form that submits on any change, and these fields are not the Actor's.
    event.stopPropagation();
    const [input, prompt] = [nearest<HTMLInputElement>(event, "[data-field]"), promptAt(event)];
    if (!input || !prompt || !shown) return;
    const key = draftKey(prompt);
    drafts.set(`${shown.board.id} ${key}`, {
      ...draftOf(shown.board, key),
      [input.dataset.field ?? ""]: valueOf(input, prompt),
    });
    // Typing ends with a click elsewhere, and a redraw at that moment would swallow the click.
    if (event.type === "change" && input.type !== "text" && input.type !== "number") changed();
    else shown.prompts = promptsOn(shown.board);
  };
  root.addEventListener("input", note);
  root.addEventListener("change", note);
  root.addEventListener("keydown", (event) => {
    // Enter in a field would submit the sheet around it. Core takes Tab and Space for the canvas unless they stop here.
    if (event.key === "Enter" && nearest(event, "input")) event.preventDefault();
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  });
  root.addEventListener("click", (event) => {
    const fold = nearest(event, "summary")?.closest("details");
    if (fold?.dataset.key) {
      event.preventDefault();
      if (!unfolded.delete(fold.dataset.key)) unfolded.add(fold.dataset.key);
      return redraw();
    }
    const [button, prompt] = [nearest(event, "[data-choice]"), promptAt(event)];
    // The second click of a double click would land on the next prompt.
    if (!button || !prompt || !shown || event.detail > 1 || button.ariaDisabled === "true") return;
    answer(shown.board, prompt, button.dataset.choice ?? "").catch(report);
  });
}
