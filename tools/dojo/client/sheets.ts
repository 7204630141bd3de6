import type { Json } from "../../package/json.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import type { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import { sheetClasses, type SheetClass } from "./documents.ts";
import { fromUuid } from "./packs.ts";
import { element, expandObject } from "./utils.ts";

/** As core's FormDataExtended reads a form. */
function formValues(form: HTMLElement): Json {
  const values = [...form.querySelectorAll<HTMLInputElement>("[name]:enabled")].map((input) => {
    const numeric = input.type === "number" || input.dataset.dtype === "Number";
    return [
      input.name,
      input.type === "checkbox"
        ? input.checked
        : !numeric
          ? input.value
          : input.value === ""
            ? null
            : Number(input.value),
    ] as const;
  });
  return Object.fromEntries(values);
}

class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Json = { tag: "form", classes: ["sheet"], form: { submitOnChange: false } };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    return this.document.name;
  }

  override async _prepareContext(options: RenderOptions): Promise<Json> {
    if (!this.document.visible) throw new Error("You do not have permission to view this document");
    return { ...(await super._prepareContext(options)), document: this.document, editable: this.document.isOwner };
  }

  _processFormData(_event: Event, _form: HTMLElement, formData: { object: Json }): Json {
    return expandObject(formData.object);
  }

  override _attachFrameListeners(form: HTMLElement): void {
    const submit = (event: Event) =>
      void (
        this.document.isOwner && this.document.update(this._processFormData(event, form, { object: formValues(form) }))
      );
    form.addEventListener("change", (event) => (this.options.form as Json).submitOnChange === true && submit(event));
    form.addEventListener("submit", (event) => (event.preventDefault(), submit(event)));
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    const controls = this.element.querySelectorAll<HTMLInputElement>(
      ".window-content :is(input, select, textarea, button)",
    );
    if (!this.document.isOwner || this.document.pack) for (const control of controls) control.disabled = true;
  }

  override _onClose(): void {
    delete this.document.apps[this.id];
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {}

export class ActorSheetV2 extends DocumentSheetV2 {
  override _attachFrameListeners(form: HTMLElement): void {
    super._attachFrameListeners(form);
    const drop = async (event: DragEvent) => {
      const { type, uuid } = JSON.parse(event.dataTransfer?.getData("text/plain") || "{}") as Json;
      const item = type === "Item" ? await fromUuid(String(uuid)) : null;
      if (item && this.document.isOwner) await this._onDropItem(event, item);
    };
    form.addEventListener("dragover", (event) => event.preventDefault());
    form.addEventListener("drop", (event) => void drop(event));
  }

  async _onDropItem(_event: Event, item: Document) {
    return item.parent === this.document
      ? null
      : (await this.document.createEmbeddedDocuments("Item", [item.toObject()]))[0];
  }
}

class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = { classes: ["journal-sheet"], position: { width: 700, height: 600 } };

  override async _renderHTML() {
    const { pages } = this.document as unknown as { pages: Collection<{ text: { content: string } }> };
    return pages.map(({ text }) => element("article", { innerHTML: text.content }));
  }
}
sheetClasses.set("JournalEntry.", JournalSheet);

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheet: SheetClass,
    { types = [""] }: { types?: string[] },
  ): void {
    // Foundry stores a user's choice of sheet by this name.
    if (sheet.name.length < 4) throw new Error(`The sheet class "${sheet.name}" has a minified name`);
    for (const type of types) sheetClasses.set(`${documentName}.${type}`, sheet);
  },
};
