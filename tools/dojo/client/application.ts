import { overlay, type Json } from "../../package/json.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { button, element } from "./utils.ts";

export interface Options extends Json {
  id: string;
  tag: string;
  classes: string[];
  window: { title?: string; frame?: boolean };
  position: { width?: number; height?: number; top?: number; left?: number };
  actions: Record<string, (event: Event, target: HTMLElement) => unknown>;
}

export interface RenderOptions extends Json {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  window?: { detached?: boolean };
}

type Tabs = Record<string, { tabs: { id: string }[]; initial: string; labelPrefix: string }>;

export const instances = new Map<string, ApplicationV2>();
let [serial, depth] = [0, 100];

function lineage(instance: object): (typeof ApplicationV2)[] {
  const classes = [];
  for (
    let each: unknown = instance.constructor;
    each !== Object.getPrototypeOf(EventTarget);
    each = Object.getPrototypeOf(each)
  )
    classes.unshift(each);
  return classes as (typeof ApplicationV2)[];
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Json = {
    id: "app-{id}",
    tag: "div",
    classes: ["application"],
    window: { frame: true },
    position: {},
    actions: {},
  };
  static TABS: Tabs = {};

  readonly options: Options;
  readonly tabGroups: Record<string, string> = {};
  #element: HTMLElement | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Options merge down the class chain, and lists of classes add up. */
  constructor(given: Json = {}) {
    super();
    const declaring = lineage(this).filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    const layers = [...declaring.map((each) => each.DEFAULT_OPTIONS), given];
    const options = layers.reduce(overlay) as Options;
    this.options = {
      ...options,
      id: options.id.replace("{id}", String(++serial)),
      classes: layers.flatMap(({ classes = [] }) => classes as string[]),
    };
  }

  get id(): string {
    return this.options.id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title ?? "");
  }

  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  /** Getters of core's, which a subclass cannot assign to. */
  get state(): number {
    return this.#element ? 2 : 0;
  }

  get parent(): null {
    return null;
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Without `force`, only refreshes what is open. */
  render(given: RenderOptions = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element && !given.force) return this;
      const options = { ...given, isFirstRender: !this.#element };
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      const frame = (this.#element ??= this.#frame());
      this._replaceHTML(result, frame.querySelector<HTMLElement>(".window-content") ?? frame);
      if (options.isFirstRender) {
        instances.set(this.id, this);
        this._insertElement(frame);
        await this._onFirstRender(context, options);
      }
      if (given.window?.detached) this.#detach(frame);
      await this._onRender(context, options);
      for (const { name } of lineage(this).reverse()) Hooks.callAll(`render${name}`, this, frame, context, options);
      if (given.force) this.bringToFront();
      return this;
    });
  }

  /** Generation 14 detaches a window by rendering it again, into a page that has the same styles. */
  #detach(frame: HTMLElement): void {
    const page = open("")?.document;
    page?.head.append(
      element("base", { href: document.baseURI }),
      ...[...document.head.querySelectorAll("link, style")].map((each) => each.cloneNode(true)),
    );
    page?.body.setAttribute("class", document.body.className);
    page?.body.append(frame);
  }

  #frame(): HTMLElement {
    const {
      id,
      tag,
      classes,
      window: { frame },
      position: { width = 400, height, top, left },
    } = this.options;
    const made = Object.assign(document.createElement(tag), { id, className: classes.join(" ") });
    made.addEventListener("click", (event) => {
      const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
      if (target) this._onClickAction(event, target);
    });
    this._attachFrameListeners(made);
    if (!frame) return made;
    const header = element(
      "div",
      { className: "window-header" },
      element("h1", { className: "window-title" }, this.title),
    );
    header.append(
      Object.assign(
        button("×", () => this.close()),
        { ariaLabel: "Close Window" },
      ),
    );
    header.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons)
        Object.assign(made.style, { left: `${made.offsetLeft + movementX}px`, top: `${made.offsetTop + movementY}px` });
    });
    made.classList.add("framed");
    made.append(header, element("section", { className: "window-content" }));
    made.addEventListener("pointerdown", () => this.bringToFront());
    const centred = {
      left: Math.max(0, (innerWidth - 300 - width) / 2),
      top: Math.max(10, (innerHeight - (height ?? 560)) / 2),
    };
    for (const [side, pixels] of Object.entries({
      width,
      height,
      top: top ?? centred.top,
      left: left ?? centred.left,
    })) {
      if (pixels !== undefined) made.style.setProperty(side, `${pixels}px`);
    }
    return made;
  }

  _onClickAction(event: Event, target: HTMLElement): void {
    const { action = "", tab = "", group = "" } = target.dataset;
    if (action !== "tab") return void this.options.actions[action]?.call(this, event, target);
    this.tabGroups[group] = tab;
    for (const each of this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"]`))
      each.classList.toggle("active", each.dataset.tab === tab);
  }

  bringToFront(): void {
    if (this.options.window.frame) this.#element?.style.setProperty("z-index", String(++depth));
  }

  close(): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      this.#element.remove();
      this.#element = undefined;
      instances.delete(this.id);
      this._onClose();
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  async _prepareContext(_options: RenderOptions): Promise<Json> {
    const [only] = Object.entries((this.constructor as typeof ApplicationV2).TABS);
    if (!only) return {};
    const [group, { tabs, initial, labelPrefix }] = only;
    const current = (this.tabGroups[group] ??= initial);
    return {
      tabs: Object.fromEntries(
        tabs.map(({ id }) => [
          id,
          { id, group, label: `${labelPrefix}.${id}`, cssClass: id === current ? "active" : "" },
        ]),
      ),
    };
  }

  async _renderHTML(_context: Json, _options: RenderOptions): Promise<unknown> {
    return [];
  }

  _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Node[]));
  }

  _insertElement(frame: HTMLElement): void {
    document.body.append(frame);
  }

  _configureRenderOptions(_options: RenderOptions): void {}
  _attachFrameListeners(_frame: HTMLElement): void {}
  async _onFirstRender(_context: Json, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Json, _options: RenderOptions): Promise<void> {}
  _onClose(): void {}
}
