import { PATH, type RootCategory, type SearchFilters, type SiteConfig } from '@chophien/domain';
import { Plus } from 'lucide-react';
import { memo } from 'react';
import { ButtonLink } from '../../primitives/Button/ButtonLink';
import { Container } from '../../primitives/Container/Container';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { BackLink } from '../BackLink/BackLink';
import { Logo } from '../Logo/Logo';
import { SearchBox, type SearchBoxProps } from '../SearchBox/SearchBox';
import { AccountMenu, type HeaderUser } from './AccountMenu';
import { CategoryMenu } from './CategoryMenu';
import * as styles from './Header.css';
import { HeaderLinks, type Unread } from './HeaderLinks';

/** Its many links never change with the session, the counts or the search. */
const Categories = /* @__PURE__ */ memo(CategoryMenu);

export interface HeaderProps {
  /** The site's name and menus. */
  config: Pick<SiteConfig, 'site_name' | 'menu_top' | 'menu_personal'>;
  /** The tree in the "Danh mục" menu. */
  categories: readonly RootCategory[];
  /** Who is here. `unknown` keeps the place empty until the session is known. */
  account: 'unknown' | 'guest' | HeaderUser;
  /** Adds the back office to the account's menu. */
  staff?: boolean;
  /** Below 990 px: the logo above the search, back and the search, or back and the logo. */
  mobile?: 'home' | 'search' | 'title';
  /** How many listings are saved. */
  favoriteCount?: number;
  /** How many messages and notifications are unread. */
  unread?: Unread;
  /** What the search box offers while typing. */
  suggestions?: SearchBoxProps['suggestions'];
  /** The search in force, on a result page. */
  filters?: SearchFilters;
  /** Called with the filters of a new search. */
  onSearch?: (filters: SearchFilters) => void;
  /** Called by the back arrow, which otherwise leads to the home page. */
  onBack?: () => void;
  /** Called by "Đổi tài khoản", which is left out without it. */
  onSwitchAccount?: () => void;
  /** The login page, with a `returnUrl`. */
  loginHref?: string;
  /** The logout page, with a `returnUrl`. */
  logoutHref?: string;
}

export function Header({
  config,
  categories,
  account,
  mobile = 'title',
  favoriteCount = 0,
  loginHref = PATH.login,
  logoutHref = PATH.logout,
  ...props
}: HeaderProps) {
  return (
    <header className={styles.header[mobile]}>
      <Container>
        <div className={styles.bar}>
          {mobile !== 'home' && (
            <div className={styles.back}>
              <BackLink onBack={props.onBack} />
            </div>
          )}
          <div className={styles.logo}>
            <Logo name={config.site_name} />
          </div>
          <div className={styles.wide}>
            <Categories categories={categories} shortcuts={config.menu_top} />
          </div>
          <div className={styles.search}>
            <SearchBox
              filters={props.filters}
              suggestions={props.suggestions}
              onSearch={props.onSearch}
            />
          </div>
          <HeaderLinks favoriteCount={favoriteCount} unread={props.unread} />
          <div className={styles.wide}>
            <div className={styles.account}>
              {account === 'guest' && (
                <Anchor href={loginHref} className={styles.link}>
                  Đăng nhập
                </Anchor>
              )}
              {typeof account === 'object' && (
                <AccountMenu
                  user={account}
                  staff={props.staff}
                  menu={config.menu_personal}
                  logoutHref={logoutHref}
                  onSwitch={props.onSwitchAccount}
                />
              )}
            </div>
            <ButtonLink href={PATH.post} icon={Plus}>
              Đăng tin
            </ButtonLink>
          </div>
        </div>
      </Container>
    </header>
  );
}
