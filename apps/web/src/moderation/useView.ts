import {
  countPages,
  dataOf,
  decodePage,
  type ModerationView,
  moderationUrl,
  pageWindow,
  type Remote,
} from '@chophien/domain';
import { useEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';

/** What the address asks for, and the same as a list call's input. */
export function useView() {
  const [query] = useSearchParams();
  const view = {
    page: decodePage(query),
    handled: query.has('handled'),
    tab: query.get('tab') === 'conversations' ? 'conversations' : 'listings',
    q: query.get('q') ?? '',
  } satisfies ModerationView;
  const status = view.handled ? 'handled' : 'waiting';
  return { view, input: { status, ...pageWindow(view.page) } as const };
}

/** Handling the last item of the last page leaves that page empty. */
export function useLastPage(path: string, view: ModerationView, list: Remote<{ total: number }>) {
  const navigate = useNavigate();
  const total = dataOf(list)?.total;
  const page = total === undefined ? Infinity : countPages(total);
  const url = (view.page ?? 1) > page ? moderationUrl(path, { ...view, page }) : null;

  useEffect(() => {
    if (url) void navigate(url, { replace: true });
  }, [url, navigate]);
}
