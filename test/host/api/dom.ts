type Realm = Window & typeof globalThis;
type Attributes = NonNullable<DomElementInfo["attr"]>;

function fill<T extends Element>(el: T, parent: Node | null, options?: DomElementInfo | string): T {
  const info = typeof options === "string" ? { cls: options } : (options ?? {});
  if (info.cls) el.setAttribute("class", [info.cls].flat().join(" "));
  if (info.text !== undefined) el.setText(info.text);
  if (info.attr) el.setAttrs(info.attr);
  for (const name of ["title", "type", "placeholder", "href"] as const) {
    if (info[name] !== undefined) el.setAttribute(name, info[name]);
  }
  if (info.value !== undefined && "value" in el) el.value = info.value;
  const target = parent ?? info.parent;
  target?.insertBefore(el, info.prepend ? target.firstChild : null);
  return el;
}

/** The `create…` functions. On a node they append to it; on a window they leave the element loose. */
function creators(documentOf: (node: Node) => Document, appends: boolean) {
  type Options = DomElementInfo | string | undefined;
  type Callback = ((el: Element) => void) | undefined;
  const finish = (el: Element, node: Node, options: Options, callback: Callback) => {
    fill(el, appends ? node : null, options);
    callback?.(el);
    return el;
  };
  return {
    createEl(this: Node, tag: string, options: Options, callback: Callback) {
      return finish(documentOf(this).createElement(tag), this, options, callback);
    },
    createDiv(this: Node, options: Options, callback: Callback) {
      return finish(documentOf(this).createElement("div"), this, options, callback);
    },
    createSpan(this: Node, options: Options, callback: Callback) {
      return finish(documentOf(this).createElement("span"), this, options, callback);
    },
    createSvg(this: Node, tag: string, options: Options, callback: Callback) {
      const el = documentOf(this).createElementNS("http://www.w3.org/2000/svg", tag);
      // Obsidian adds an SVG element's classes one by one, so a string with a space in it throws.
      const {
        cls = [],
        attr,
        parent,
        prepend,
      } = typeof options === "string" ? { cls: options } : (options ?? {});
      el.addClass(...[cls].flat().filter(Boolean));
      return finish(el, this, { attr, parent, prepend }, callback);
    },
  };
}

function instanceOf(this: { win: Window }, type: new () => unknown): boolean {
  const local: unknown = Reflect.get(this.win, type.name);
  return this instanceof type || (typeof local === "function" && this instanceof local);
}

const nodeHelpers: ThisType<Node> = {
  ...creators((node) => node.doc, true),
  instanceOf,
  get doc() {
    return this.ownerDocument ?? this;
  },
  get win() {
    return this.doc.defaultView ?? window;
  },
  detach() {
    this.parentNode?.removeChild(this);
  },
  empty() {
    while (this.lastChild) this.removeChild(this.lastChild);
  },
  appendText(text: string) {
    this.appendChild(this.doc.createTextNode(text));
  },
};

const searchHelpers: ThisType<ParentNode> = {
  find(selector: string) {
    return this.querySelector(selector);
  },
  findAll(selector: string) {
    return [...this.querySelectorAll(selector)];
  },
};

const elementHelpers: ThisType<HTMLElement> = {
  ...searchHelpers,
  getText() {
    return this.textContent;
  },
  setText(text: string | DocumentFragment) {
    if (typeof text === "object") this.replaceChildren(text);
    else this.textContent = text;
  },
  addClass(...classes: string[]) {
    this.classList.add(...classes);
  },
  removeClass(...classes: string[]) {
    this.classList.remove(...classes);
  },
  toggleClass(classes: string | string[], value: boolean) {
    for (const name of [classes].flat()) this.classList.toggle(name, Boolean(value));
  },
  hasClass(name: string) {
    return this.classList.contains(name);
  },
  getAttr(name: string) {
    return this.getAttribute(name);
  },
  setAttr(name: string, value: Attributes[string]) {
    if (value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  },
  setAttrs(attributes: Attributes) {
    for (const [name, value] of Object.entries(attributes)) this.setAttr(name, value);
  },
  setCssProps(props: Record<string, string>) {
    for (const [name, value] of Object.entries(props)) this.style.setProperty(name, value);
  },
};

const insertionListeners = new WeakMap<EventTarget, number>();

const htmlHelpers: ThisType<HTMLElement> = {
  show() {
    this.toggle(true);
  },
  hide() {
    this.toggle(false);
  },
  toggle(show: boolean) {
    this.setCssProps({ display: show ? "" : "none" });
  },
  isShown() {
    return this.offsetParent !== null;
  },
  /** As in Obsidian, a CSS animation reports the insertion, so the listener runs a frame late. */
  onNodeInserted(listener: () => void, once = false) {
    const count = (change: number) => {
      const listeners = (insertionListeners.get(this) ?? 0) + change;
      insertionListeners.set(this, listeners);
      this.toggleClass("node-insert-event", listeners > 0);
    };
    const listening = new AbortController();
    const onAnimation = (event: AnimationEvent) => {
      if (event.target !== this || event.animationName !== "node-inserted") return;
      if (once) listening.abort();
      listener();
    };
    this.addEventListener("animationstart", onAnimation, { signal: listening.signal });
    listening.signal.addEventListener("abort", () => count(-1));
    count(1);
    return () => listening.abort();
  },
};

const eventHelpers: ThisType<UIEvent> = {
  instanceOf,
  get targetNode() {
    return this.target;
  },
  get win() {
    return this.view ?? window;
  },
  get doc() {
    return this.win.document;
  },
};

let active: Window = window;

export function setActiveWindow(win: Window): void {
  active = win;
}

/** Each window is a realm with prototypes of its own, so a pop-out needs the helpers too. */
export function installDomHelpers(win: Window): void {
  const realm = win as Realm;
  const extend = (target: object, helpers: object) =>
    Object.defineProperties(target, Object.getOwnPropertyDescriptors(helpers));
  extend(realm.Node.prototype, nodeHelpers);
  extend(realm.Element.prototype, elementHelpers);
  extend(realm.DocumentFragment.prototype, searchHelpers);
  extend(realm.HTMLElement.prototype, htmlHelpers);
  extend(realm.UIEvent.prototype, eventHelpers);
  extend(realm, {
    ...creators(() => win.document, false),
    createFragment(callback?: (fragment: DocumentFragment) => void) {
      const fragment = win.document.createDocumentFragment();
      callback?.(fragment);
      return fragment;
    },
    sleep: (ms: number) => new Promise((resolve) => window.setTimeout(resolve, ms)),
    get activeWindow() {
      return active;
    },
    get activeDocument() {
      return active.document;
    },
  });
  win.addEventListener("focus", () => setActiveWindow(win));
}

/** The nearest match at or above an event's target, in whichever window. */
export function closestTo(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}
