import { PATH } from '@chophien/domain';
import { Store } from 'lucide-react';
import { Icon } from '../../primitives/Icon/Icon';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import { logo } from './Logo.css';

export interface LogoProps {
  /** The site's name, from its settings. */
  name?: string;
}

export function Logo({ name = 'Chợ Phiên' }: LogoProps) {
  return (
    <Anchor href={PATH.home} className={logo}>
      <Icon of={Store} size="large" />
      {name}
    </Anchor>
  );
}
