/** Foundry's collection: a Map that iterates over its values. */
export class Collection<T> {
  protected readonly entries = new Map<string, T>();

  get = (id: string | null | undefined) => this.entries.get(id ?? "");
  has = (id: string) => this.entries.has(id);
  set = (id: string, value: T) => void this.entries.set(id, value);
  delete = (id: string) => void this.entries.delete(id);
  find = (test: (value: T) => unknown) => this.contents.find(test);
  some = (test: (value: T) => unknown) => this.contents.some(test);
  filter = (test: (value: T) => unknown) => this.contents.filter(test);
  map = <U>(change: (value: T) => U) => this.contents.map(change);
  getName = (name: string) => this.find((value) => (value as { name?: string }).name === name);

  get contents(): T[] {
    return [...this.entries.values()];
  }

  get size(): number {
    return this.entries.size;
  }

  [Symbol.iterator]() {
    return this.entries.values();
  }
}
