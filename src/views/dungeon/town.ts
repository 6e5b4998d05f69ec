// The town, on one screen. Nothing is bought or sold until the player is done.
import type { Offer } from "../../dungeon/campaign/offers";
import { carefulBasket } from "../../dungeon/campaign/shopping";
import { type Basket, CannotBuy, dealsFor, type Town, worthOf } from "../../dungeon/campaign/town";
import { capital, groupBy, plural, present } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { spareItems } from "../../party/gear";
import type { Party } from "../../party/party";
import { describeHero } from "../../party/text";
import { uniqueId } from "../access";
import { addButton } from "../button";
import { addDiv, addSpan } from "../elements";
import { addSection } from "../section";
import { addTally, countedNames } from "../status";

export interface Visit {
  basket: Basket;
  /** With no goal, it is no quest. */
  offer: Offer;
}

interface Line {
  list: keyof Basket;
  name: string;
  detail: string;
  price: string;
  most: number;
}

/** Null if the party could not pay for it. */
function partyAfter(town: Town, basket: Basket): Party | null {
  try {
    return dealsFor(town, basket).party;
  } catch (error) {
    if (error instanceof CannotBuy) return null;
    throw error;
  }
}

function withCount(basket: Basket, { list, name }: Line, count: number): Basket {
  return {
    ...basket,
    [list]: [...basket[list].filter((one) => one !== name), ...Array<string>(count).fill(name)],
  };
}

function inShort(verb: string, names: readonly string[]): string {
  const parts = countedNames(names).map(([, label]) => label);
  return parts.length > 0 ? `${verb}: ${parts.join(", ")}.` : "";
}

function linesOf(town: Town): [title: string, Line[]][] {
  const { party, shop, recruits } = town;

  const sales = groupBy(spareItems(party), String).flatMap(([name, { length: most }]): Line[] => {
    const worth = worthOf(town, name);
    const detail = (!party.isOwnSystem && party.effects.get(name)) || "";
    return worth ? [{ list: "sell", name, detail, price: `${worth} gp`, most }] : [];
  });
  return [
    [
      "Replace the fallen",
      recruits.map((hero) => ({
        list: "hire",
        name: hero.name,
        detail: present(describeHero(hero), hero.talent).join(". "),
        price: "Free",
        most: 1,
      })),
    ],
    ["Sell", sales],
    [
      "Buy",
      shop.map(({ name, does = "", price, stock }) => ({
        list: "buy",
        name,
        detail: does === "1 potion" ? "" : does,
        price: `${price} gp`,
        most: stock,
      })),
    ],
  ];
}

function addOffers(root: HTMLElement, offers: readonly Offer[], visit: Visit): void {
  const section = addSection(root, "Quest");
  const name = uniqueId();
  for (const offer of offers) {
    const label = section.createEl("label", { cls: "varto-quest" });
    const radio = label.createEl("input", { type: "radio", attr: { name } });
    radio.checked = offer === visit.offer;
    radio.addEventListener("change", () => (visit.offer = offer));
    const words = label.createSpan({ text: plainText(offer.goal) || "No quest" });
    if (offer.goal) addSpan(words, "varto-detail", ` ${plainText(offer.rules)}`);
  }
}

/** `visit` is changed as the player chooses. Returns the button that should have the focus. */
export function drawTown(
  root: HTMLElement,
  town: Town,
  offers: readonly Offer[],
  visit: Visit,
  done: () => void,
): HTMLElement {
  const updates: ((after: Party) => void)[] = [];
  const advised = carefulBasket(town);
  let isAdvised = advised.buy.length + advised.sell.length === 0;
  const fill = (basket: Basket): void => {
    const after = partyAfter(town, basket);
    if (!after) return;
    visit.basket = basket;
    for (const update of updates) update(after);
  };

  function addLine(section: HTMLElement, line: Line): void {
    const { list, name, detail, price, most } = line;
    const row = addDiv(section, "varto-ware");
    addDiv(row.createDiv({ text: name }), "varto-detail", detail);
    addSpan(row, "varto-price", price);
    const count = (): number => visit.basket[list].filter((one) => one === name).length;
    const next = (by: number): Basket | null =>
      count() + by < 0 || count() + by > most ? null : withCount(visit.basket, line, count() + by);
    const addStep = (by: number): void => {
      const press = (): void => {
        isAdvised = true;
        fill(next(by) ?? visit.basket);
      };
      const [action, label] = by > 0 ? [list, "+"] : [`${list}-less`, "−"];
      const button = addButton(row, { action, which: name, label, repeats: true, press });
      button.setAttr("aria-label", `${capital(list)} one ${by > 0 ? "more" : "less"}: ${name}`);
      updates.push(() => {
        const basket = next(by);
        button.setAttr("aria-disabled", !basket || !partyAfter(town, basket));
      });
    };
    addStep(-1);
    const shown = addSpan(row, "varto-count");
    addStep(1);
    updates.push(() => {
      shown.setText(String(count()));
      row.toggleClass("varto-picked", count() > 0);
    });
  }

  root.addClass("varto-party-screen", "varto-town");
  addOffers(root, offers, visit);
  for (const [title, lines] of linesOf(town)) {
    const section = lines.length > 0 && addSection(root, title);
    if (section) for (const line of lines) addLine(section, line);
  }
  for (const { name, fault } of town.wares)
    if (fault) addDiv(root, "varto-detail", `${name}, in your Gear table: ${fault}.`);
  const row = addDiv(root, "varto-actions");
  const purse = row.createDiv({ cls: "varto-purse", attr: { role: "status" } });
  const finish = addButton(row, { action: "done", label: "Done", press: done });
  const advise = (): void => {
    isAdvised = true;
    fill(advised);
    finish.focus({ preventScroll: true });
  };
  const advice = isAdvised ? null : addButton(row, { action: "advise", label: "Pick for me", press: advise });
  updates.push(({ gold, potions }) => {
    const { buy, sell } = visit.basket;
    purse.empty();
    addTally(purse, [
      ["treasure", `${gold} gp left`],
      ["potion", plural(potions, "potion")],
    ]);
    const text = present(inShort("Selling", sell), inShort("Buying", buy)).join(" ");
    addDiv(purse, "varto-detail", text, { tabindex: 0 });
    finish.toggleClass("varto-primary", isAdvised);
    advice?.toggleClass("varto-primary", !isAdvised);
  });
  fill(visit.basket);
  return advice ?? finish;
}
