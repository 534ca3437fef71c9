import { cleanLine } from '../text/clean';

export const SUGGESTED_DESCRIPTION = { count: 3, maxLength: 300, maxKeywordsLength: 100 } as const;

/** What a description may say about someone. All of it is public already. */
export interface SellerFacts {
  name: string;
  siteName: string;
  /** Whole months since they joined. */
  months: number;
  /** What they list, most often first, such as "xe máy". */
  topics: string[];
  /** Where they list, most often first. */
  places: string[];
  /** In their own words. */
  keywords?: string;
}

const CONTACTS = [
  // Nine digits or more, however they are grouped. A span of years has eight.
  /[+(]*\d(?:[\s.()/_–-]{0,3}\d){8,}/gu,
  /\S*\s?@\s?\S+/gu,
  /(?:https?:\/\/|www\.)\S+|\b[\w-]+\.(?:com|vn|net|org|me|info)\b\S*/giu,
];

/** Drops phone numbers, e-mail addresses and links. */
export function withoutContacts(text: string): string {
  const before = cleanLine(text);
  const after = cleanLine(CONTACTS.reduce((rest, contact) => rest.replace(contact, ' '), before));
  // What is left on both sides of a gap can form another.
  return after === before ? after : withoutContacts(after);
}

function listInWords(words: string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} và ${words.at(-1)}`;
}

function timeOnSite({ months, siteName }: SellerFacts): string {
  if (months < 1) return `mới tham gia ${siteName}`;
  const time = months < 12 ? `${months} tháng` : `${Math.floor(months / 12)} năm`;
  return `đã tham gia ${siteName} được ${time}`;
}

/** The sentences that fit, in their order. */
function fit(sentences: (string | false)[]): string {
  return sentences.reduce<string>((text, sentence) => {
    const longer = sentence ? `${text} ${sentence}`.trim() : text;
    return longer.length <= SUGGESTED_DESCRIPTION.maxLength ? longer : text;
  }, '');
}

/** Three descriptions in three tones, which claim nothing that the facts do not. */
export function composeDescriptions(facts: SellerFacts): string[] {
  const name = withoutContacts(facts.name);
  const topics = listInWords(facts.topics);
  const where = facts.places.length > 0 ? ` tại ${listInWords(facts.places)}` : '';
  const own = withoutContacts(facts.keywords ?? '').replace(/^[\s.,;:!?]+|[\s.,;:!?]+$/g, '');
  const ownSentence = own !== '' && `${own.charAt(0).toUpperCase()}${own.slice(1)}.`;
  const time = timeOnSite(facts);

  return [
    fit([
      name ? `Xin chào, mình là ${name}, ${time}.` : `Xin chào, mình ${time}.`,
      ownSentence,
      topics !== '' && `Mình thường đăng tin về ${topics}${where}.`,
      'Bạn cứ nhắn tin nếu cần hỏi thêm nhé.',
    ]),
    fit([
      `${name || 'Tôi'} ${time}${topics && `, chuyên về ${topics}${where}`}.`,
      ownSentence,
      'Bạn hãy nhắn tin để được tư vấn chi tiết.',
    ]),
    fit([
      topics ? `Bạn đang quan tâm đến ${topics}${where}?` : 'Cảm ơn bạn đã ghé thăm.',
      ownSentence,
      topics
        ? 'Mời bạn xem các tin mình đang đăng và nhắn cho mình để trao đổi.'
        : `Rất vui được mua bán và trao đổi cùng bạn trên ${facts.siteName}.`,
    ]),
  ];
}
