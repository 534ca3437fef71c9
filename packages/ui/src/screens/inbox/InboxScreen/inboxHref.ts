import { PATH } from '@chophien/domain';

/** A page of the list, and the conversation that is open beside it. */
export function inboxHref(page: number, id?: number): string {
  const query = [id && `id=${id}`, page > 1 && `page=${page}`].filter(Boolean).join('&');
  return query ? `${PATH.inbox}?${query}` : PATH.inbox;
}
