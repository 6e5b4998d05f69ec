// Checks the version numbers, and puts the release files and a zip in dist/: npm run release [-- TAG]
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { RELEASE_FILES, ROOT, fail } from "./release-files.mjs";

const read = (file) => readFileSync(join(ROOT, file));
const [manifest, pack, versions] = ["manifest.json", "package.json", "versions.json"].map((file) =>
  JSON.parse(read(file)),
);
const { version, minAppVersion } = manifest;
const [tag = version] = process.argv.slice(2);

if (!/^\d+\.\d+\.\d+$/.test(version)) fail(`manifest.json has the version "${version}", which is not x.y.z.`);
if (pack.version !== version) fail(`package.json is at ${pack.version}, but manifest.json is at ${version}.`);
if (versions[version] !== minAppVersion) fail(`versions.json must map ${version} to ${minAppVersion}.`);
if (tag !== version) fail(`The tag is ${tag}, but it must be the manifest's version, ${version}.`);

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
for (const file of RELEASE_FILES) writeFileSync(join(dist, file), read(file));
const zip = `varto-${version}.zip`;
writeFileSync(
  join(dist, zip),
  zipSync({ varto: Object.fromEntries(RELEASE_FILES.map((file) => [file, read(file)])) }),
);
console.log(`dist/ holds ${RELEASE_FILES.join(", ")} and ${zip}.`);
