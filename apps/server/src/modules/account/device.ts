import Bowser from 'bowser';

/** Longer ones are not from a browser, and would only keep the parser busy. */
const MAX_USER_AGENT = 512;

/** Common in Vietnam, and built on Chrome or Safari, as which the library would report them. */
const LOCAL_BROWSERS = [
  { mark: /coc_coc_browser/i, name: 'Cốc Cốc' },
  { mark: /\bZalo/, name: 'Zalo' },
  { mark: /\bFBA[NV]\//, name: 'Facebook' },
];

/** "Chrome trên Android". Null for a client that is no known browser. */
export function describeDevice(userAgent = ''): string | null {
  const text = userAgent.slice(0, MAX_USER_AGENT);
  if (!text) return null;

  const { browser, os, platform } = Bowser.parse(text);
  const system = (os.name === 'iOS' && platform.model) || os.name;
  // For a browser that it does not know, the library repeats the client's own words.
  const known = Object.values(Bowser.BROWSER_MAP).find((name) => name === browser.name);
  const name = LOCAL_BROWSERS.find(({ mark }) => mark.test(text))?.name ?? known;
  return [name, system].filter(Boolean).join(' trên ') || null;
}
