import type { FooterContent, SiteConfig } from '@chophien/domain';
import { Container } from '../../primitives/Container/Container';
import { Icon } from '../../primitives/Icon/Icon';
import type { LinkListItem } from '../../primitives/LinkList/LinkList';
import { Text } from '../../primitives/Text/Text';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { Logo } from '../Logo/Logo';
import { type ThemeChoice, ThemeSwitch } from '../ThemeSwitch/ThemeSwitch';
import * as styles from './Footer.css';
import { supportLinks } from './supportLinks';

export interface FooterProps {
  /** The text about the site, and its two menus. */
  content: FooterContent;
  /** The site's name, support contacts and bottom menu. */
  config: Pick<SiteConfig, 'site_name' | 'support_phone' | 'help_email' | 'menu_bottom'>;
  /** The theme in force. */
  theme: ThemeChoice;
  /** Called with the theme that was picked. */
  onThemeChange: (theme: ThemeChoice) => void;
}

function Links({ items }: { items: readonly LinkListItem[] }) {
  return items.map(({ label, url, icon }) => (
    <li key={url}>
      <Anchor href={url} className={styles.link}>
        {icon && <Icon of={icon} size="small" />}
        {label}
      </Anchor>
    </li>
  ));
}

function Column({ title, items }: { title: string; items: readonly LinkListItem[] }) {
  if (items.length === 0) return null;
  return (
    <div>
      <h2 className={styles.heading}>{title}</h2>
      <ul className={styles.column}>
        <Links items={items} />
      </ul>
    </div>
  );
}

export function Footer({ content, config, theme, onThemeChange }: FooterProps) {
  const contacts = supportLinks(config);
  const help = content.help.filter(({ url }) => !contacts.some((contact) => contact.url === url));

  return (
    <footer className={styles.footer}>
      <Container>
        <div className={styles.columns}>
          <div className={styles.about}>
            <Logo name={config.site_name} />
            <Text tone="muted">{content.about_us}</Text>
          </div>
          <Column title="Thông tin" items={content.info} />
          <Column title="Trợ giúp" items={help} />
          <Column title="Liên hệ" items={contacts} />
        </div>
        <div className={styles.lastLine}>
          <ul className={styles.row}>
            <Links items={config.menu_bottom} />
          </ul>
          <ThemeSwitch value={theme} onChange={onThemeChange} />
        </div>
      </Container>
    </footer>
  );
}
