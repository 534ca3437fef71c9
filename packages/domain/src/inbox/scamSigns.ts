import { cleanParagraphs } from '../text/clean';
import { foldText } from '../text/fold';
import { hasOutsideLink } from './outsideLink';
import type { ScamSign } from './schemas';

/** Other words that lose their accents to "coc", "ma" and "tien". Whoever types these means them. */
const LOOK_ALIKES = /(?<!\p{L})(?:c[ốóộ]c|m[àáạả]|ti[ệếễ]n)(?!\p{L})/gu;

const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'g');
const upTo = (words: number) => `(?: \\w+){0,${words}}`;

const AHEAD = '(?:truoc|trc|giu (?:cho|hang|xe|phong|nha|may))';
const AMOUNT = '\\d+(?: 000)* ?(?:k|tr|trieu|nghin|ngan|cu|d|000)\\d*';
const NOT_NEEDED = '(?:(?:khong|ko|k|kg|chua|chang) (?:can|phai|nhan|lay|yeu cau)|khoi|mien)';

/** Taken out first: cups, piles, a husband ("ck"), "if it suits you", and deposits waived or asked about. */
const HARMLESS = anyOf(
  '(?:cai|chiec|bo|ly|ep|mong|cho|quan|ao|trai) coc(?! (?:truoc|trc|giu (?!nhiet)|\\d+ ?(?:k|tr)))',
  'coc (?:nuoc|thuy tinh|su|nhua|giay|giu nhiet|bia|ca phe|cafe|tra|tay|be tong|cach|binh|coc)',
  '(?:hoi|vk|vo) ck',
  'ban tien (?:mat|thi|ghe|(?:qua )?(?:xem|coi))',
  `${NOT_NEEDED} (?:(?:dat |tien )?coc|ck|chuyen khoan|chuyen tien|thanh toan)`,
  'coc (?:la )?(?:bao nhieu|bn|may thang|the nao|nhu nao)',
);

const DEPOSIT = anyOf(
  '(?:dat)?coc(?:\\d\\w*)?',
  `(?:ck|chuyen khoan|(?:chuyen|gui|ban|ung) tien)${upTo(5)} ${AHEAD}`,
  `(?:thanh toan|tra tien|bank)(?: ${AMOUNT})? ${AHEAD}`,
  `(?:chuyen|ung)${upTo(2)} (?:${AMOUNT}${upTo(2)} ${AHEAD}|${AHEAD}${upTo(2)} ${AMOUNT})`,
  `(?:chuyen|dong|nop|thanh toan)${upTo(2)} (?:phi|tien) (?:ship|van chuyen)${upTo(2)} ${AHEAD}`,
  `(?:chuyen|ung) ${AHEAD}${upTo(2)} (?:\\d+ phan tram|(?:mot|1) nua)`,
  `(?:dong|nop|chuyen|ck)${upTo(3)} (?:phi|tien) (?:ho so|giu cho|dong phuc|kich hoat|the chan)`,
);

const CODE = anyOf(
  // Not "o tp", which is how "ở TP.HCM" begins.
  '(?:ma)?[o0](?:tp| t p)',
  'cvv',
  'ma (?:so )?(?:xac (?:thuc|nhan|minh)|bao mat|dang nhap|pin the)',
  '(?:ma|code) (?:gom |co )?(?:[468]|sau) (?:chu )?so',
  `(?:ma|code)${upTo(2)} (?:vua (?:gui|nhan)|gui (?:ve|den|toi) (?:may|dien thoai|dt|so|sdt|zalo|tin nhan))`,
);

/** Words without case or accents. A full stop stays, so that no phrase spans two sentences. */
function wordsOf(text: string): string {
  return foldText(text.toLowerCase().replace(LOOK_ALIKES, '_'))
    .replace(/[.?!]+\s|\n/g, ' | ')
    .replaceAll('%', ' phan tram ')
    .replace(/[^\w|]+/g, ' ');
}

/** What a message's reader should be warned of. Links to `ownHosts` are no cause. */
export function scamSignsOf(message: string, ownHosts: readonly string[]): ScamSign[] {
  const text = cleanParagraphs(message);
  const words = wordsOf(text);
  const signs: ScamSign[] = [];

  if (words.replace(HARMLESS, '_').match(DEPOSIT)) signs.push('deposit');
  if (words.match(CODE)) signs.push('code');
  if (hasOutsideLink(text, ownHosts)) signs.push('link');
  return signs;
}
