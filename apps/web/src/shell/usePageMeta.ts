import { canonicalOf, FAILURE_CODE, isTransient, pagedTitle, type Remote } from '@chophien/domain';
import { createContext, use, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useRescue } from '../offline/useRescue';
import { useRuntime } from '../runtime/runtime';
import { updateHead } from '../seo/updateHead';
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
  const { config, directory } = useSite();
  const { origin } = useRuntime().host;
  const { path, page } = canonicalOf(useLocation(), directory);
  const collected = use(PageMetaContext);
  if (collected) Object.assign(collected, meta);

  const { description, status = 200 } = meta;
  const title = `${pagedTitle(meta.title, page)} | ${config.site_name}`;
  const canonical = new URL(path, config.site_url ?? origin).href;

  useRescue(status === 503 && 'data');

  useEffect(() => {
    updateHead({ title, description, canonical, isFound: status === 200 });
  }, [title, description, canonical, status]);
}

/** The status of a page that shows this data. */
export function statusOf(remote: Remote<unknown>): number {
  if (remote.status !== 'error') return 200;
  if (remote.failure.code === FAILURE_CODE.notFound) return 404;
  return isTransient(remote.failure) ? 503 : 400;
}
