import { PATH } from '@chophien/domain';
import { ArrowLeft } from 'lucide-react';
import type { MouseEvent } from 'react';
import { button } from '../../primitives/Button/Button.css';
import { Icon } from '../../primitives/Icon/Icon';
import { Anchor } from '../../primitives/UiProvider/UiProvider';
import * as visibility from '../../theme/visibility.css';

export interface BackLinkProps {
  /** Where it leads without `onBack`, or before the page's JavaScript has loaded. */
  href?: string;
  /** Called instead of following the link, to go back in the browser's history. */
  onBack?: () => void;
  /** For a page whose header has the way back on a phone. */
  desktopOnly?: boolean;
}

export function BackLink({ href = PATH.home, onBack, desktopOnly }: BackLinkProps) {
  function handleClick(event: MouseEvent) {
    if (!onBack) return;
    event.preventDefault();
    onBack();
  }

  return (
    <Anchor
      href={href}
      className={`${button({ variant: 'plain', iconOnly: true })} ${desktopOnly ? visibility.desktopOnly : ''}`}
      aria-label="Quay lại"
      onClick={handleClick}
    >
      <Icon of={ArrowLeft} />
    </Anchor>
  );
}
