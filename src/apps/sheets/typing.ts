/**
 * A fight updates an Actor while its player types, and core restores the focus but not the text or the caret.
 * This notes both in a part that is about to be replaced, and returns the way to put them into the new one.
 */
export function noteTyping(prior: HTMLElement): ((fresh: HTMLElement) => void) | undefined {
  const typing = prior.querySelector<HTMLInputElement>(":is(textarea, [type=text])[name]:focus");
  if (!typing) return undefined;
  const { name, value, defaultValue, selectionStart, selectionEnd } = typing;
  return (fresh) => {
    const field = fresh.querySelector<HTMLInputElement>(`[name="${name}"]`);
    if (!field) return;
    if (value !== defaultValue) field.value = value;
    field.setSelectionRange(selectionStart, selectionEnd);
    // The browser knows of no edit to the new field, and so would not report one.
    const report = () =>
      field.value !== field.defaultValue && field.dispatchEvent(new Event("change", { bubbles: true }));
    field.addEventListener("blur", report, { once: true });
  };
}
