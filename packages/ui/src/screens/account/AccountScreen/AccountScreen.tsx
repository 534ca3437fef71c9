import { PATH, type Remote, type Self, type SiteConfig } from '@chophien/domain';
import { CirclePlus, Heart, LogOut, type LucideIcon, SquareMenu } from 'lucide-react';
import { supportLinks } from '../../../components/Footer/supportLinks';
import { Section } from '../../../components/Section/Section';
import { type ThemeChoice, ThemeSwitch } from '../../../components/ThemeSwitch/ThemeSwitch';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { Heading } from '../../../primitives/Heading/Heading';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Stack } from '../../../primitives/Stack/Stack';
import * as styles from './AccountScreen.css';
import { Profile } from './Profile';

export interface AccountScreenProps {
  /** The user who is logged in. */
  self: Remote<Self>;
  /** The account menu and the support contacts. */
  config: Pick<SiteConfig, 'menu_personal' | 'support_phone' | 'help_email'>;
  /** The theme in force. */
  theme: ThemeChoice;
  /** Called with the theme that was picked. */
  onThemeChange: (theme: ThemeChoice) => void;
  /** The logout page, with a `returnUrl`. */
  logoutHref?: string;
}

function iconOf(url: string): LucideIcon {
  if (url === PATH.post) return CirclePlus;
  return url === PATH.favorites ? Heart : SquareMenu;
}

export function AccountScreen({
  self,
  config,
  theme,
  onThemeChange,
  logoutHref = PATH.logout,
}: AccountScreenProps) {
  const support = supportLinks(config);
  const menu = config.menu_personal
    .filter(({ url }) => url !== PATH.account && url !== PATH.logout)
    .map((item) => ({ ...item, icon: iconOf(item.url) }));

  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Heading level={1}>Tài khoản</Heading>
        <Card>
          <Profile self={self} />
        </Card>
        {menu.length > 0 && (
          <nav aria-label="Mục của tôi" className={styles.menu}>
            <LinkList items={menu} size="large" />
          </nav>
        )}
        <Section title="Giao diện" size="small">
          <div className={styles.setting}>
            <ThemeSwitch value={theme} onChange={onThemeChange} />
          </div>
        </Section>
        {support.length > 0 && (
          <Section title="Hỗ trợ" size="small">
            <div className={styles.menu}>
              <LinkList items={support} size="large" />
            </div>
          </Section>
        )}
        <ButtonLink href={logoutHref} variant="outline" icon={LogOut}>
          Đăng xuất
        </ButtonLink>
      </Stack>
    </Container>
  );
}
