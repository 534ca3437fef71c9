import { type SiteConfig, telUrl } from '@chophien/domain';
import { Mail, Phone } from 'lucide-react';
import type { LinkListItem } from '../../primitives/LinkList/LinkList';

/** The support phone and e-mail as links. One that is not set is left out. */
export function supportLinks({
  support_phone,
  help_email,
}: Pick<SiteConfig, 'support_phone' | 'help_email'>): LinkListItem[] {
  return [
    { label: support_phone, url: telUrl(support_phone), icon: Phone },
    { label: help_email, url: `mailto:${help_email}`, icon: Mail },
  ].filter(({ label }) => label !== '');
}
