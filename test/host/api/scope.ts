interface Binding {
  modifiers: string[] | null;
  key: string | null;
  /** Returning false stops the key. */
  handler: (event: KeyboardEvent) => unknown;
}

const MOD = navigator.userAgent.includes("Mac OS") ? "Meta" : "Ctrl";

function matches({ modifiers, key }: Binding, event: KeyboardEvent): boolean {
  if (key !== null && key.toLowerCase() !== event.key.toLowerCase()) return false;
  if (modifiers === null) return true;
  const wanted = modifiers.map((name) => (name === "Mod" ? MOD : name));
  const held = { Ctrl: event.ctrlKey, Meta: event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  return Object.entries(held).every(([name, down]) => down === wanted.includes(name));
}

/** A set of hotkeys. Only the scope pushed last, and its parents, hear a key. */
export class Scope {
  readonly #bindings = new Set<Binding>();
  readonly #parent?: Scope;

  constructor(parent?: Scope) {
    this.#parent = parent;
  }

  register(modifiers: Binding["modifiers"], key: Binding["key"], handler: Binding["handler"]): Binding {
    const binding = { modifiers, key, handler };
    this.#bindings.add(binding);
    return binding;
  }

  unregister(binding: Binding): void {
    this.#bindings.delete(binding);
  }

  handleKey(event: KeyboardEvent): unknown {
    const binding = [...this.#bindings].find((candidate) => matches(candidate, event));
    return binding ? binding.handler(event) : this.#parent?.handleKey(event);
  }
}

export const rootScope = new Scope();
let stack = [rootScope];

export function pushScope(scope: Scope): void {
  popScope(scope);
  stack.push(scope);
}

export function popScope(scope: Scope): void {
  stack = stack.filter((other) => other !== scope);
}

/** Makes a handler that stops its key. */
export const consuming = (action: (event: KeyboardEvent) => unknown) => (event: KeyboardEvent) => {
  action(event);
  return false;
};

export function listenForHotkeys(win: Window): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.isComposing || stack.at(-1)?.handleKey(event) !== false) return;
    event.preventDefault();
    event.stopPropagation();
  };
  win.addEventListener("keydown", onKey, true);
}
