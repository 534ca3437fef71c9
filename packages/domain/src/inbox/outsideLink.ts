import { toUrl } from '../text/url';

/** Services whose addresses are known to be spelled out, to get past filters. */
const SERVICES = 'zalo|bit|fb|facebook|m|t|wa|telegram|goo|cutt|tinyurl|youtu|shp|forms';

/** Endings that are no word, so "abc.vn" is an address. */
const SURE_ENDINGS = 'com|net|org|vn|info|xyz|io|biz|icu|ru';

/** Endings that may begin a sentence after a missing space, as in "cảm ơn.shop gửi nhé" or "T7.CN". */
const WORD_ENDINGS = 'shop|top|vip|online|site|link|app|store|click|live|club|pro|cc|cn|tk';

const START = '(?<![\\p{L}\\p{N}.-])';
const END = '(?![\\p{L}\\p{N}])';
const LABELS = '(?:[\\p{L}\\p{N}-]+\\.)';

const WITH_SCHEME = /https?:\/\/[^\s/?#\\]+/g;
const E_MAIL = /(?<![\w.+-])[\w.+-]+@[a-z0-9.-]+(?![a-z0-9./-])/g;
const DISGUISED_DOT = /\s?[([{](?:\.|dot|ch[aấ]m)[)\]}]\s?|\s(?:dot|ch[aấ]m)\s|。/g;
const HOST = /[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;

const ADDRESSES = [
  `www\\.${LABELS}`,
  `${LABELS}+(?:${SURE_ENDINGS})${END}`,
  // No Vietnamese syllable is this long.
  `${LABELS}*[a-z0-9-]{8,}\\.(?:${WORD_ENDINGS})${END}`,
  // Any ending before a path, but not "3.5tr/tháng" or "tp.hcm/hn".
  `(?!tp\\.|\\d+\\.)(?:[a-z0-9-]+\\.)+[a-z]{2,10}/[a-z0-9@+]`,
  `(?:\\d{1,3}\\.){3}\\d{1,3}(?::\\d|/[a-z]{1,30}\\.[a-z])`,
  `(?:${SERVICES})(?:\\.| \\. ?)(?:me|ly|gl|gle|be|ee)${END}`,
  `(?:${SERVICES}) ?\\. ?[a-z]{2,3} ?/`,
  `(?:zalo|bit|fb|facebook)\\. (?:me|ly|com)${END}`,
  `[a-z0-9-]{2,} \\. ?(?:${SURE_ENDINGS})${END}`,
].map((pattern) => `(?:${pattern})`);

const ADDRESS = new RegExp(`${START}(?:${ADDRESSES.join('|')})`, 'u');

/** Whether the text holds a web address, however spelled, that is not on one of `ownHosts`. */
export function hasOutsideLink(text: string, ownHosts: readonly string[]): boolean {
  const isOwn = (host = '') => ownHosts.some((own) => host === own || host === `www.${own}`);
  const plain = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

  const hosts = (plain.match(WITH_SCHEME) ?? []).map(
    (start) => toUrl(start.replace(/[.,;!)]+$/, ''))?.hostname,
  );
  if (!hosts.every((host) => isOwn(host))) return true;

  const rest = plain
    .replace(WITH_SCHEME, ' ')
    .replace(E_MAIL, ' ')
    .replace(DISGUISED_DOT, ' . ')
    .replace(/\.{2,}/g, ' ')
    .replace(HOST, (host) => (isOwn(host) ? ' ' : host));
  return ADDRESS.test(rest);
}
