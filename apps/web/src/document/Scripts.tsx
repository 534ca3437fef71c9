// biome-ignore-all lint/security/noDangerouslySetInnerHtml: a fixed script and the build's own addresses.
import type { Assets } from './assets';
import { embedJson } from './pageState';

/** A photo that never comes must not keep the page from working. */
const LONGEST_WAIT_MS = 2000;

/**
 * A module runs in one task with all that it imports, which would keep a tap waiting, so the layers
 * run first. One that fails does so again with the script, which reports it.
 */
function afterFirstScreen({ scripts, modules, layers }: Assets): string {
  return `{
let started;
const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
const start = async () => {
  if (started) return;
  started = true;
  for (const href of ${embedJson([...modules, ...scripts])}) add("link", { rel: "modulepreload", href });
  for (const src of ${embedJson(layers)}) {
    await import(src).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve));
  }
  for (const src of ${embedJson(scripts)}) add("script", { type: "module", src, async: false });
};
addEventListener("load", () => requestAnimationFrame(() => setTimeout(start)));
for (const type of ["pointerdown", "keydown"]) addEventListener(type, start, { once: true });
setTimeout(start, ${LONGEST_WAIT_MS});
}`;
}

interface ScriptsProps {
  assets: Assets;
  nonce: string;
  /** Leaves the network to the first screen's fonts and photos, until they or the visitor come. */
  late: boolean;
}

/** Loads the app's code. It stands last in the body, so the page that it hydrates is there. */
export function Scripts({ assets, nonce, late }: ScriptsProps) {
  if (late)
    return <script nonce={nonce} dangerouslySetInnerHTML={{ __html: afterFirstScreen(assets) }} />;
  return (
    <>
      {assets.scripts.map((url) => (
        <script key={url} type="module" src={url} />
      ))}
      {assets.modules.map((url) => (
        <link key={url} rel="modulepreload" href={url} />
      ))}
    </>
  );
}
