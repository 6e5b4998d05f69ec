import { Text } from "@codemirror/state";
import { Component } from "../api/component";
import { switches } from "../switches";
import { drawBlock } from "./block";
import type { Surface } from "./processor";
import type { Block, Section } from "./sections";

interface Row {
  el: HTMLElement;
  section: Section;
  /** Set while the row is drawn. */
  owner: Component | null;
  /** The last call of `show` that included the row. */
  showing: number;
}

/** How far beyond the screen, in pixels, sections stay drawn. */
const MARGIN = 2000;
const NEIGHBOURS = 60;

const guessHeight = ({ text }: Block) =>
  16 + 24 * Math.min(40, text.split("\n", 40).length + (text.length >> 7));

/** Shows sections as Reading view does, drawing again only those that changed. */
export class Reading extends Component {
  #doc = Text.empty;
  #showing = 0;
  readonly #rows = new Map<Block, Row>();
  readonly #rowOf = new WeakMap<Element, Row>();
  #observer?: IntersectionObserver;

  /** With a `scroller`, only the sections near its visible part need be drawn. */
  constructor(
    private readonly el: HTMLElement,
    private readonly surface: Surface,
    scroller?: HTMLElement,
  ) {
    super();
    if (!scroller || !switches.readingDropsSections) return;
    const realm = scroller.win as Window & typeof globalThis;
    this.#observer = new realm.IntersectionObserver((entries) => this.#onScrolled(entries), {
      root: scroller,
      rootMargin: `${MARGIN}px 0px`,
    });
    this.registerDomEvent(realm, "beforeprint", () => this.#rows.forEach((row) => this.#draw(row)));
  }

  override onunload(): void {
    this.#observer?.disconnect();
    this.#rows.clear();
    this.el.empty();
  }

  show(doc: Text, sections: Section[]): void {
    const isFirstShowing = this.#rows.size === 0;
    const added: [Row, Row | undefined][] = [];
    let previous: Row | undefined;
    this.#doc = doc;
    this.#showing++;
    for (const section of sections) {
      const known = this.#rows.get(section.block);
      const row = known ?? this.#createRow(section);
      if (!known) added.push([row, previous]);
      row.section = section;
      row.showing = this.#showing;
      previous = row;
    }

    const gone = [...this.#rows.values()].filter((row) => row.showing !== this.#showing);
    const nearSight =
      isFirstShowing || gone.some((row) => row.owner) || added.some(([, above]) => above?.owner);
    for (const row of gone) {
      this.#rows.delete(row.section.block);
      this.#observer?.unobserve(row.el);
      row.el.detach();
      if (!switches.drawsBeforeUnload) this.#unloadRow(row);
    }
    let room = this.#observer ? (nearSight ? 2 * MARGIN : 0) : Infinity;
    for (const [row, above] of added) {
      this.el.insertBefore(row.el, above ? above.el.nextSibling : this.el.firstChild);
      const height = guessHeight(row.section.block);
      if (room > 0) this.#draw(row);
      else row.el.setCssProps({ "--height": `${height}px` });
      room -= height;
      this.#observer?.observe(row.el);
    }
    for (const row of gone) this.#unloadRow(row);
  }

  scrollTo(position: number): void {
    const rows = this.#rowsInOrder();
    const index = rows.findIndex(({ section }) => section.to >= position);
    // Drawn later, the neighbours would change height and push the row away.
    for (const row of rows.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS)) this.#draw(row);
    rows[index]?.el.scrollIntoView();
    // What the observer has yet to report was seen from the old place.
    this.#observer?.takeRecords();
  }

  /** Where in the note the first section that reaches below `y` starts. */
  positionAt(y: number): number {
    return (
      this.#rowsInOrder().find((row) => row.owner && row.el.getBoundingClientRect().bottom > y)?.section
        .from ?? 0
    );
  }

  #rowsInOrder(): Row[] {
    return [...this.el.children].flatMap((el) => this.#rowOf.get(el) ?? []);
  }

  #createRow(section: Section): Row {
    const el = this.el.doc.createElement("div");
    el.className = "markdown-section";
    const row = { el, section, owner: null, showing: 0 };
    this.#rows.set(section.block, row);
    this.#rowOf.set(el, row);
    return row;
  }

  #draw(row: Row): void {
    if (row.owner) return;
    const owner = (row.owner = this.addChild(new Component()));
    const { block } = row.section;
    const locate = () => (this.#rows.get(block) === row ? { doc: this.#doc, section: row.section } : null);
    const content = row.el.createDiv(`el-${block.kind}`);
    if (switches.drawsDetached) content.detach();
    drawBlock(content, block, { surface: this.surface, owner, locate });
    if (!content.parentNode) row.el.append(content);
  }

  #unloadRow(row: Row): void {
    if (row.owner) this.removeChild(row.owner);
    row.owner = null;
  }

  #onScrolled(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting, boundingClientRect } of entries) {
      const row = this.#rowOf.get(target);
      if (!row?.el.isConnected) continue;
      if (isIntersecting) {
        this.#draw(row);
      } else if (row.owner && boundingClientRect.width > 0) {
        row.el.setCssProps({ "--height": `${boundingClientRect.height}px` });
        row.el.empty();
        this.#unloadRow(row);
      }
    }
  }
}
