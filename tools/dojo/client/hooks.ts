type Listener = (...args: never[]) => unknown;

const listeners = new Map<string, Listener[]>();
const run = (listener: Listener, args: unknown[]) => {
  try {
    return (listener as (...args: unknown[]) => unknown)(...args);
  } catch (error) {
    return reportError(error);
  }
};

export const Hooks = {
  on: (hook: string, listener: Listener) => void listeners.set(hook, [...(listeners.get(hook) ?? []), listener]),
  once(hook: string, listener: Listener): void {
    let called = false;
    Hooks.on(hook, (...args) => {
      if (!called) listener(...args);
      called = true;
    });
  },
  callAll: (hook: string, ...args: unknown[]) => listeners.get(hook)?.forEach((listener) => run(listener, args)),
  /** Stops at the first listener that returns false. */
  call: (hook: string, ...args: unknown[]) =>
    (listeners.get(hook) ?? []).every((listener) => run(listener, args) !== false),
};
