import { dataOf, searchUrl } from '@chophien/domain';
import { Header } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import { useStaffRole } from '../account/useStaffRole';
import { useSwitchAccount } from '../account/useSwitchAccount';
import { useFavorites } from '../favorite/useFavorites';
import { useUnread } from '../inbox/useUnread';
import { useSearchAddress } from '../search/searchAddress';
import { useSuggestions } from '../search/useSuggestions';
import { useSite } from '../site/site';
import { useGoBack } from './useGoBack';
import { useLayout } from './useLayout';

export function SiteHeader() {
  const { config, directory } = useSite();
  const { isGuest, self } = useSession();
  const { style } = useLayout();
  const search = useSearchAddress();
  const inForce = style === 'search' ? search?.filters : undefined;
  const navigate = useNavigate();

  return (
    <Header
      config={config}
      categories={directory.categories}
      account={dataOf(self) ?? (isGuest ? 'guest' : 'unknown')}
      staff={useStaffRole() !== null}
      mobile={style === 'none' ? undefined : style}
      favoriteCount={useFavorites().ids.size}
      unread={useUnread()}
      filters={inForce}
      suggestions={useSuggestions(inForce)}
      onSwitchAccount={useSwitchAccount()}
      onSearch={(filters) => void navigate(searchUrl(filters, directory))}
      onBack={useGoBack()}
      loginHref={useLoginUrl()}
    />
  );
}
