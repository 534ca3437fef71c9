import { FavoriteCopiesScreen, ListingCopyScreen, OfflineScreen, Waiting } from '@chophien/ui';
import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { Shell } from '../shell/Shell';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';
import { type OfflinePage, readOfflinePage } from './readOfflinePage';
import { useReconnect } from './useReconnect';

function useOfflinePage(): OfflinePage | undefined {
  const { host } = useRuntime();
  const { pathname } = useLocation();
  const { token, isGuest } = useSession();
  const [read, setRead] = useState<{ pathname: string; page: OfflinePage }>();

  useEffect(() => {
    if (!token && !isGuest) return;
    let isWanted = true;
    void readOfflinePage(pathname, token, host.now()).then(
      (page) => isWanted && setRead({ pathname, page }),
    );
    return () => {
      isWanted = false;
    };
  }, [pathname, token, isGuest, host]);

  return read?.pathname === pathname ? read.page : undefined;
}

function titleOf(page?: OfflinePage): string {
  if (page?.kind === 'listing') return page.copy.listing.title;
  return page?.kind === 'favorites' ? 'Tin đã lưu' : 'Không có kết nối';
}

function Content({ page, onRetry }: { page?: OfflinePage; onRetry: () => void }) {
  const { directory } = useSite();
  const { isAuthorized } = useSession();
  usePageMeta({ title: titleOf(page) });

  if (!page) return <Waiting>Đang mở bản lưu trên máy</Waiting>;
  if (page.kind === 'favorites') return <FavoriteCopiesScreen {...page} />;
  if (page.kind === 'listing') return <ListingCopyScreen copy={page.copy} directory={directory} />;
  return <OfflineScreen {...page} loggedIn={isAuthorized} onRetry={onRetry} />;
}

interface OfflinePagesProps {
  /** The entry of the history at which the network was found to be gone. */
  since: number;
  /** Called on going back before it, to a page that is still in memory. */
  onLeave: () => void;
}

/** The whole app without a network: saved copies, and one screen for every other address. */
export function OfflinePages({ since, onLeave }: OfflinePagesProps) {
  const { key } = useLocation();
  const page = useOfflinePage();
  const retry = useReconnect();

  useEffect(() => {
    if (key && history.state?.idx < since) onLeave();
  }, [key, since, onLeave]);

  return (
    <Shell layout={page?.kind === 'favorites' ? { tabBar: 'favorites' } : {}}>
      <Content page={page} onRetry={retry} />
    </Shell>
  );
}
