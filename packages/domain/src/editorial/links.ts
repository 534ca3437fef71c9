import { PATH } from '../site/constants';

/** The results page that shows a collection. */
export function collectionUrl(id: number): string {
  return `${PATH.search}?col_id=${id}`;
}

/** The editor of one thing, below its list in `ADMIN_PATH`. */
export function editorUrl(listPath: string, id: number | 'new'): string {
  return `${listPath}?id=${id}`;
}
