/** The path that the round brackets of a Markdown link name. */
export function readAddress(url: string): string {
  const bare = url.trim().replace(/^<|>$/g, "");
  try {
    return decodeURIComponent(bare);
  } catch {
    // A lone % is part of the name.
    return bare;
  }
}
