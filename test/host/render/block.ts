import DOMPurify from "dompurify";
import { closestTo } from "../api/dom";
import { setIcon } from "../api/icons";
import { drawEmbed } from "./embed";
import { md } from "./markdown";
import { type Drawing, runProcessor } from "./processor";
import { type Block, fenceOf } from "./sections";

/** A callout's icon is named by its style, so that a plugin's CSS can choose it. */
function showCalloutIcon(callout: HTMLElement, iconEl: HTMLElement): void {
  const show = () => {
    if (!callout.isConnected) return;
    setIcon(iconEl, callout.win.getComputedStyle(callout).getPropertyValue("--callout-icon").trim());
  };
  callout.win.requestAnimationFrame(show);
}

function buildCallout(quote: HTMLElement, { surface }: Drawing): void {
  const callout = createDiv("callout");
  Object.assign(callout.dataset, quote.dataset);
  const title = callout.createDiv("callout-title");
  showCalloutIcon(callout, title.createDiv("callout-icon"));
  const heading = quote.firstElementChild;
  title.createDiv("callout-title-inner").append(...(heading?.childNodes ?? []));
  heading?.detach();
  if (quote.childElementCount > 0) callout.createDiv("callout-content").append(...quote.childNodes);
  quote.replaceWith(callout);

  const fold = callout.dataset.calloutFold;
  if (!fold) return;
  callout.addClass("is-collapsible");
  callout.toggleClass("is-collapsed", fold === "-");
  const arrow = title.createDiv("callout-fold");
  setIcon(arrow, "chevron-down");
  // In Live Preview a press on the arrow leaves the cursor alone, and one on the title opens the source.
  arrow.addEventListener("mousedown", (event) => event.preventDefault());
  (surface.kind === "editor" ? arrow : title).addEventListener("click", (event) => {
    event.stopPropagation();
    callout.classList.toggle("is-collapsed");
  });
}

function followLink(event: MouseEvent, { surface }: Drawing): void {
  const link = closestTo(event, "a.internal-link");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  void surface.app.workspace.openLinkText(link.dataset.href ?? "", surface.path());
}

/** Draws one top-level block into `el`, with its fences, callouts and embeds. */
export function drawBlock(el: HTMLElement, block: Block, drawing: Drawing): void {
  if (block.kind === "frontmatter") return;
  const { app, path } = drawing.surface;
  const [first] = block.fences;
  if (block.kind === "fence" && first && app.processors.has(first.language))
    return runProcessor(el, first, drawing);

  const tokens = md.parse(block.text, {});
  const fences = tokens
    .filter((token) => token.type === "fence" && app.processors.has(fenceOf(token).language))
    .map((token) => {
      const fence = fenceOf(token);
      Object.assign(token, { type: "html_block", content: `<div data-fence="${fence.firstLine}"></div>` });
      return fence;
    });
  // Like Obsidian, this keeps harmless HTML and drops scripts, handlers and style sheets.
  const html = md.renderer.render(tokens, md.options, {});
  const content = el.createDiv("markdown-block");
  content.append(DOMPurify.sanitize(html, { RETURN_DOM_FRAGMENT: true, FORBID_TAGS: ["style"] }) ?? "");

  for (const empty of content.findAll("p:empty")) empty.detach();
  for (const quote of content.findAll("blockquote[data-callout]")) buildCallout(quote, drawing);
  for (const link of content.findAll("a[href^='http']")) link.setAttrs({ target: "_blank", rel: "noopener" });
  for (const link of content.findAll("a.internal-link")) {
    const [linkpath = ""] = (link.dataset.href ?? "").split("#");
    link.toggleClass("is-unresolved", !app.metadataCache.getFirstLinkpathDest(linkpath, path()));
  }
  content.addEventListener("click", (event) => followLink(event, drawing));
  const embeds = content.findAll(".internal-embed");
  for (const fence of fences) {
    const slot = content.querySelector<HTMLElement>(`[data-fence="${fence.firstLine}"]`);
    slot?.removeAttribute("data-fence");
    if (slot) runProcessor(slot, fence, drawing);
  }
  // The documentation promises these in reading mode alone.
  if (drawing.surface.kind !== "editor") for (const processor of app.postProcessors) processor(el);
  for (const embed of embeds) drawEmbed(embed, embed.dataset.src ?? "", drawing);
}
