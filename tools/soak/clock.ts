import { setImmediate } from "node:timers/promises";

/** Simulated time, so that a thousand duels' worth of waiting takes none. */
export class Clock {
  now = 0;
  readonly #due: { at: number; work: () => void }[] = [];

  after(ms: number, work: () => void): void {
    const at = this.now + ms;
    this.#due.splice(this.#due.findLastIndex((other) => other.at <= at) + 1, 0, { at, work });
  }

  /** Runs all that is due in the next so many milliseconds. */
  async pass(ms: number): Promise<void> {
    const until = this.now + ms;
    await setImmediate();
    while (this.#due[0] && this.#due[0].at <= until) {
      const [{ at, work }] = this.#due.splice(0, 1) as [{ at: number; work: () => void }];
      this.now = at;
      work();
      await setImmediate();
    }
    this.now = until;
  }
}
