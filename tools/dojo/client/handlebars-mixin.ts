import type { Json } from "../../package/json.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { renderTemplate } from "./templates.ts";
import { element } from "./utils.ts";

type Parts = Record<string, { template: string }>;

interface PartState {
  focus?: string | undefined;
  scrollTop?: number;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    /** Not merged down the class chain. */
    static PARTS: Parts = {};
    #parts: Parts = {};

    _configureRenderParts(_options: RenderOptions): Parts {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    override async _renderHTML(context: Json, { parts = [] }: RenderOptions): Promise<HTMLElement[]> {
      const rendered = parts.map(async (part) => {
        const { children } = element("div", {
          innerHTML: await renderTemplate(this.#parts[part]?.template ?? "", context),
        });
        if (children.length !== 1) throw new Error(`Template part "${part}" must render a single HTML element`);
        const root = children[0] as HTMLElement;
        root.dataset.applicationPart = part;
        return root;
      });
      return Promise.all(rendered);
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const fresh of result as HTMLElement[]) {
        const part = fresh.dataset.applicationPart ?? "";
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${part}"]`);
        if (!prior) {
          content.append(fresh);
          continue;
        }
        const state = {};
        this._preSyncPartState(part, fresh, prior, state);
        prior.replaceWith(fresh);
        this._syncPartState(part, fresh, prior, state);
      }
    }

    _preSyncPartState(_part: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      state.focus = focused?.id ? `#${CSS.escape(focused.id)}` : focused?.name ? `[name="${focused.name}"]` : undefined;
      state.scrollTop = prior.scrollTop;
    }

    /** Core restores the focus of what has an id or a name, and scrolling, and nothing that was typed. */
    _syncPartState(_part: string, fresh: HTMLElement, _prior: HTMLElement, { focus, scrollTop = 0 }: PartState): void {
      if (focus) fresh.querySelector<HTMLElement>(focus)?.focus();
      if (scrollTop) fresh.scrollTop = scrollTop;
    }
  };
}
