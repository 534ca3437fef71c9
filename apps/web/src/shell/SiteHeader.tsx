import { dataOf, searchUrl } from '@chophien/domain';
import { Header } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import { useFavorites } from '../favorite/useFavorites';
import { useSearchAddress } from '../search/searchAddress';
import { useSite } from '../site/site';
import { useGoBack } from './useGoBack';
import { useLayout } from './useLayout';

export function SiteHeader() {
  const { config, directory } = useSite();
  const { isGuest, self } = useSession();
  const { style } = useLayout();
  const search = useSearchAddress();
  const navigate = useNavigate();

  return (
    <Header
      config={config}
      categories={directory.categories}
      account={dataOf(self) ?? (isGuest ? 'guest' : 'unknown')}
      mobile={style === 'none' ? undefined : style}
      favoriteCount={useFavorites().ids.size}
      filters={style === 'search' ? search?.filters : undefined}
      onSearch={(filters) => void navigate(searchUrl(filters, directory))}
      onBack={useGoBack()}
      loginHref={useLoginUrl()}
    />
  );
}
