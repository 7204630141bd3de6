import sanitizeHtml from "sanitize-html";
import { isPlain } from "../../package/json.ts";
import type { Operation } from "../store.ts";

const clean = (html: string) =>
  sanitizeHtml(html, {
    allowedTags: [...sanitizeHtml.defaults.allowedTags, "button", "img", "details", "summary", "ruby"],
    allowedAttributes: { "*": ["class", "style", "data-*", "aria-*"], img: ["src", "alt"] },
  });

/** Stored HTML passes an allow-list, which has no SVG, style sheet, script or handler. Other strings are not cleaned. */
export function sanitized(operation: Operation): Operation {
  for (const document of operation.data) {
    const pages = (Array.isArray(document.pages) ? (document.pages as unknown[]) : []).filter(isPlain);
    for (const holder of [document, document.text, ...pages.map(({ text }) => text)]) {
      if (isPlain(holder) && typeof holder.content === "string") holder.content = clean(holder.content);
    }
  }
  return operation;
}
