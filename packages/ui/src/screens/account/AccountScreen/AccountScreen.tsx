import {
  dataOf,
  mapRemote,
  PATH,
  type Remote,
  type Self,
  type SiteConfig,
  type WalletSummary,
} from '@chophien/domain';
import { ArrowLeftRight, LogOut, MessageSquareText, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { accountMenu } from '../../../components/DashboardFrame/accountMenu';
import { WalletLinks } from '../../../components/DashboardFrame/WalletLinks';
import { supportLinks } from '../../../components/Footer/supportLinks';
import type { Unread } from '../../../components/Header/HeaderLinks';
import { Section } from '../../../components/Section/Section';
import { type ThemeChoice, ThemeSwitch } from '../../../components/ThemeSwitch/ThemeSwitch';
import { Button } from '../../../primitives/Button/Button';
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
  /** Their rank, balance and points. */
  wallet?: Remote<WalletSummary>;
  /** Adds the way to the back office. */
  staff?: boolean;
  /** The support contacts. */
  config: Pick<SiteConfig, 'support_phone' | 'help_email'>;
  /** How many messages and notifications are unread. */
  unread?: Unread;
  /** The site's notices. */
  notices?: ReactNode;
  /** The theme in force. */
  theme: ThemeChoice;
  /** Called with the theme that was picked. */
  onThemeChange: (theme: ThemeChoice) => void;
  /** Called by "Đổi tài khoản". */
  onSwitchAccount: () => void;
  /** The logout page, with a `returnUrl`. */
  logoutHref?: string;
}

const HELP = [
  { label: 'Gửi góp ý', url: PATH.contact, icon: MessageSquareText },
  { label: 'Quy định và chính sách', url: PATH.policy, icon: ScrollText },
];

export function AccountScreen({
  self,
  wallet,
  staff,
  config,
  unread,
  notices,
  theme,
  onSwitchAccount,
  onThemeChange,
  logoutHref = PATH.logout,
}: AccountScreenProps) {
  // A purchase may have changed the rank since the login.
  const latest = wallet && dataOf(wallet);
  const ranked = mapRemote(self, (data) => ({
    ...data,
    user_type_id: (latest ?? data).user_type_id,
  }));

  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Heading level={1}>Tài khoản</Heading>
        <Card>
          <Stack gap={3}>
            <Profile self={ranked} />
            {wallet && <WalletLinks wallet={wallet} />}
          </Stack>
        </Card>
        {notices}
        {accountMenu(unread, staff).map(({ title, items }) => (
          <Section key={title} title={title} size="small">
            <div className={styles.menu}>
              <LinkList items={items} size="large" />
            </div>
          </Section>
        ))}
        <Section title="Giao diện" size="small">
          <div className={styles.setting}>
            <ThemeSwitch value={theme} onChange={onThemeChange} />
          </div>
        </Section>
        <Section title="Hỗ trợ" size="small">
          <div className={styles.menu}>
            <LinkList items={[...HELP, ...supportLinks(config)]} size="large" />
          </div>
        </Section>
        <Button variant="outline" icon={ArrowLeftRight} onPress={onSwitchAccount}>
          Đổi tài khoản
        </Button>
        <ButtonLink href={logoutHref} variant="outline" icon={LogOut}>
          Đăng xuất
        </ButtonLink>
      </Stack>
    </Container>
  );
}
