import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';

/** Eleven-digit prefixes and what they became in 2018. The library knows only the new ones. */
const CONVERTED_PREFIXES: Record<string, string> = {
  120: '70',
  121: '79',
  122: '77',
  123: '83',
  124: '84',
  125: '85',
  126: '76',
  127: '81',
  128: '78',
  129: '82',
  162: '32',
  163: '33',
  164: '34',
  165: '35',
  166: '36',
  167: '37',
  168: '38',
  169: '39',
  186: '56',
  188: '58',
  199: '59',
};

/** A Vietnamese mobile number as it is stored ("0912345678"), or null when it is not one. */
export function normalizePhone(text: string): string | null {
  const compact = text.normalize('NFKC').replace(/[\s.()\p{Pd}\p{Cf}]/gu, '');
  const national = /^(?:(?:\+|00)?84)?0?(\d{9}|1\d{9})$/.exec(compact)?.[1];
  if (!national) return null;

  const prefix = national.length === 10 ? CONVERTED_PREFIXES[national.slice(0, 3)] : undefined;
  const current = prefix ? prefix + national.slice(3) : national;
  return parsePhoneNumberFromString(`+84${current}`)?.isValid() ? `0${current}` : null;
}
