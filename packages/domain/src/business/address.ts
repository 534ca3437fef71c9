import { PATH } from '../site/constants';

export function organizationUrl({ id, tax_code }: { id: number; tax_code: string }, page = 1) {
  return `${PATH.organization}/${tax_code}?org_id=${id}${page > 1 ? `&page=${page}` : ''}`;
}
