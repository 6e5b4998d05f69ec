import { type TAbstractFile, TFolder, type Vault, normalizePath } from "obsidian";

/** A path with its folders and file spelt as the vault has them, since most disks ignore case. */
export function asSpelt(vault: Vault, path: string): string {
  let folder: TFolder | null = vault.getRoot();
  const names: string[] = [];
  for (const name of normalizePath(path).split("/")) {
    const children: TAbstractFile[] = folder?.children ?? [];
    const found =
      children.find((child) => child.name === name) ??
      children.find((child) => child.name.toLowerCase() === name.toLowerCase());
    names.push(found?.name ?? name);
    folder = found instanceof TFolder ? found : null;
  }
  return names.join("/");
}
