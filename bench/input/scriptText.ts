import { callNames, calls } from '@chophien/api/contract';
import { parse as parseCsv } from 'csv-parse/sync';
import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { WEB_BUILD_DIR } from '../../apps/server/src/paths';
import { found } from '../../apps/server/src/platform/http/apiError';
import { loadWebBuild } from '../../apps/server/src/platform/http/web';
import { rewinding } from '../../apps/server/src/testing/badInput/rewindable';
import { taintRows } from '../../apps/server/src/testing/badInput/taintRows';
import type { World } from '../../apps/server/src/testing/badInput/world';
import { printTable } from '../support/table';
import { callWithScript, MARK, SCRIPT } from './taint';

const PAGES_OF_A_KIND = 4;

type Element = DefaultTreeAdapterTypes.Element;

/** One document, whether the script is in it, and what went wrong. */
interface Reading {
  hasScript: boolean;
  faults: string[];
}

function elementsIn({ childNodes }: DefaultTreeAdapterTypes.ParentNode): Element[] {
  return childNodes.flatMap((node) => ('tagName' in node ? [node, ...elementsIn(node)] : []));
}

const attributeOf = ({ attrs }: Element, key: string) =>
  attrs.find(({ name }) => name === key)?.value;

function isBrokenJson(element: Element): boolean {
  if (element.tagName !== 'script' || !attributeOf(element, 'type')?.includes('json')) return false;
  try {
    JSON.parse(element.childNodes.map((node) => ('value' in node ? node.value : '')).join(''));
    return false;
  } catch {
    return true;
  }
}

function readHtml(label: string, html: string) {
  const elements = elementsIn(parse(html));
  const isMarkup = ({ tagName, attrs }: Element) =>
    tagName === MARK || attrs.some(({ name }) => name.startsWith(MARK));
  const faults = [
    ...(elements.some(isMarkup) ? [`${label} has text as markup`] : []),
    ...(elements.some(isBrokenJson) ? [`${label} embeds broken JSON`] : []),
  ];
  const links = elements.flatMap((it) => (it.tagName === 'a' && attributeOf(it, 'href')) || []);
  return { hasScript: html.includes(MARK), faults, links };
}

/** Follows the links from the home page, to a few pages of each shape of address. */
async function readPages(world: World): Promise<Reading[]> {
  const site = world.variant({}, found(await loadWebBuild(WEB_BUILD_DIR)));
  const query = encodeURIComponent(SCRIPT);
  const paths = new Set(['/', `/tim-kiem?q=${query}`, `/${query}`, '/dev/outbox']);
  const kinds = new Map<string, number>();
  const readings = [];

  for (const path of paths) {
    const kind = path.replace(/\?.*/, '?').replace(/(?<=.\/)[^/?]+/g, '*');
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    if (Number(kinds.get(kind)) > PAGES_OF_A_KIND) continue;

    const response = await site.request(path);
    const page = readHtml(path, await response.text());
    if (response.status >= 500) page.faults.push(`${path} answered ${response.status}`);
    for (const link of page.links) if (/^\/(?!\/)/.test(link)) paths.add(link);
    readings.push(page);
  }
  return readings;
}

async function readStatements({ ok, people }: World): Promise<Reading[]> {
  const readings = [];
  for (const [role, user] of Object.entries(people)) {
    const { csv } = Object(await ok('exportTransactions', {}, user));
    const formulas = parseCsv(csv, { bom: true })
      .flat()
      .filter((cell) => /^[=+@]|^-(?!\d+$)/.test(cell));
    const faults = formulas.map((cell) => `The ${role}'s CSV has the formula ${cell}`);
    readings.push({ hasScript: csv.includes(MARK), faults });
  }
  return readings;
}

/** Makes every call that changes something, with the script in its fields. */
async function readMails(world: World): Promise<Reading[]> {
  const mails: { subject?: string; html?: string }[] = [];
  world.simulators.mailWatchers.push((mail) => mails.push(mail));

  let fields = 0;
  for (const name of callNames.filter((each) => calls[each].method !== 'GET')) {
    fields += await rewinding(world.context, () => callWithScript(world, name));
  }
  console.log(`${fields} fields took script text.`);
  return mails.map(({ subject, html = '' }) => readHtml(`The mail "${subject}"`, html));
}

/** Answers the faults. */
export async function checkScriptText(world: World): Promise<string[]> {
  const mails = await readMails(world);
  await taintRows(world.context, SCRIPT);
  const kinds = Object.entries({
    Mails: mails,
    'Pages, with their state and JSON-LD': await readPages(world),
    'CSV files': await readStatements(world),
  });

  const carrying = (readings: Reading[]) => readings.filter(({ hasScript }) => hasScript).length;
  printTable(
    ['Documents', 'Read', 'With the script text'],
    kinds.map(([kind, readings]) => [kind, readings.length, carrying(readings)]),
  );
  return kinds.flatMap(([kind, readings]) =>
    carrying(readings) > 0
      ? readings.flatMap(({ faults }) => faults)
      : `${kind}: none had the text`,
  );
}
