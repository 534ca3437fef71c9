import { FAILURE_CODE, isTransient, type Remote } from '@chophien/domain';
import { createContext, use, useEffect } from 'react';
import { useSite } from '../site/site';

export interface PageMeta {
  title: string;
  description?: string;
  /** The HTTP status of the server's answer. */
  status?: number;
}

/** On the server, an object that the rendered page fills in. */
export const PageMetaContext = createContext<Partial<PageMeta> | null>(null);

export function usePageMeta(meta: PageMeta) {
  const title = `${meta.title} | ${useSite().config.site_name}`;
  const collected = use(PageMetaContext);
  if (collected) Object.assign(collected, meta, { title });

  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** The status of a page that shows this data. */
export function statusOf(remote: Remote<unknown>): number {
  if (remote.status !== 'error') return 200;
  if (remote.failure.code === FAILURE_CODE.notFound) return 404;
  return isTransient(remote.failure) ? 503 : 400;
}
