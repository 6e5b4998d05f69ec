import { recordFailure } from "../probe";

type Listener = (...data: never[]) => unknown;

export interface EventRef {
  events: Events;
  name: string;
  callback: Listener;
  context: unknown;
}

export class Events {
  readonly #refs = new Set<EventRef>();

  on(name: string, callback: Listener, context?: unknown): EventRef {
    const ref = { events: this, name, callback, context };
    this.#refs.add(ref);
    return ref;
  }

  off(name: string, callback: Listener): void {
    for (const ref of this.#refs) if (ref.name === name && ref.callback === callback) this.offref(ref);
  }

  offref(ref: EventRef): void {
    this.#refs.delete(ref);
  }

  trigger(name: string, ...data: unknown[]): void {
    for (const ref of [...this.#refs]) {
      if (ref.name !== name || !this.#refs.has(ref)) continue;
      try {
        Reflect.apply(ref.callback, ref.context, data);
      } catch (error) {
        recordFailure(`A listener for "${name}" threw ${String(error)}`);
      }
    }
  }
}

export class Component {
  #loaded = false;
  readonly #children = new Set<Component>();
  readonly #cleanups: (() => unknown)[] = [];

  /** Returns what `onload` does, so that a plugin's can be awaited. */
  load(): unknown {
    if (this.#loaded) return undefined;
    this.#loaded = true;
    const loading = this.onload();
    for (const child of [...this.#children]) child.load();
    return loading;
  }

  unload(): void {
    if (!this.#loaded) return;
    this.#loaded = false;
    for (const child of [...this.#children].reverse()) this.removeChild(child);
    for (const cleanup of this.#cleanups.splice(0).reverse()) cleanup();
    this.onunload();
  }

  onload(): unknown {
    return undefined;
  }

  onunload(): void {}

  addChild<T extends Component>(child: T): T {
    this.#children.add(child);
    if (this.#loaded) child.load();
    return child;
  }

  removeChild<T extends Component>(child: T): T {
    if (this.#children.delete(child)) child.unload();
    return child;
  }

  register(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  registerEvent(ref: EventRef): void {
    this.register(() => ref.events.offref(ref));
  }

  registerDomEvent(
    target: EventTarget,
    type: string,
    listener: EventListener,
    options?: boolean | AddEventListenerOptions,
  ): void {
    target.addEventListener(type, listener, options);
    this.register(() => target.removeEventListener(type, listener, options));
  }
}

export class MarkdownRenderChild extends Component {
  constructor(public containerEl: HTMLElement) {
    super();
  }
}
