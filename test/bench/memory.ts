import type { OpenVault } from "../host/driver";
import { BOARD, clicks, journal, print, withNote } from "./measure";

export async function heap({ context, page }: OpenVault) {
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { metrics } = await session.send("Performance.getMetrics");
  const [bytes = 0, listeners, nodes] = ["JSHeapUsedSize", "JSEventListeners", "Nodes"].map(
    (wanted) => metrics.find(({ name }) => name === wanted)?.value,
  );
  return { kilobytes: Math.round(bytes / 1000), listeners, nodes };
}

/** A heap snapshot tells the page's own data from the machine code that the engine goes on compiling. */
async function heapByKind({ context, page }: OpenVault) {
  // Lets the late save, and whatever waits on it, finish.
  await page.waitForTimeout(3000);
  const session = await context.newCDPSession(page);
  let json = "";
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (json += chunk));
  await session.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { data: 0, code: 0, browser: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at]];
    bytes[type === "code" ? "code" : type === "native" ? "browser" : "data"] +=
      nodes[at + fields.indexOf("self_size")];
  }
  return bytes;
}

export async function growth() {
  await withNote(journal(BOARD, 0), async (vault) => {
    const cycle = async (count) => {
      await clicks(vault, ['[data-room="B1"]', '[data-action="undo"]'], 2 * count);
      const { listeners, nodes } = await heap(vault);
      return JSON.stringify({ ...(await heapByKind(vault)), listeners, nodes });
    };
    print(
      `Heap after a warm-up of 1,500 actions and undos: ${await cycle(1500)}; after 1,000 more: ${await cycle(1000)}`,
    );
  });
}
