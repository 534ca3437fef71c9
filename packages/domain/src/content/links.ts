import { PATH } from '../site/constants';

/** The policies that every site has. */
export const POLICY = {
  rules: 'quy-che',
  terms: 'dieu-khoan',
  privacy: 'bao-mat',
  disputes: 'giai-quyet-tranh-chap',
  posting: 'quy-dinh-dang-tin',
  safety: 'an-toan',
} as const;

export function articleUrl(code: string): string {
  return `${PATH.policy}/${code}`;
}

/** A page of the policies and news. */
export function articlesUrl(page: number): string {
  return page > 1 ? `${PATH.policy}?page=${page}` : PATH.policy;
}

export function telUrl(phone: string): string {
  return `tel:${phone.replace(/[^\d+]/g, '')}`;
}

/** Browsers drop control characters and read `\` as `/`, which could turn a path into another site. */
const SAFE_LINK = /^(\/(?!\/)|https?:\/\/|mailto:|tel:)[^\s\\\p{Cc}]*$/iu;

/** Whether content may link there: a path on this site, a web page, an e-mail or a phone. */
export function isSafeLink(href: string): boolean {
  return SAFE_LINK.test(href);
}
