import { type MouseEvent, type ReactNode, useRef } from 'react';
import { desktopOnly, mobileOnly } from '../../theme/visibility.css';
import * as styles from './AppShell.css';

const MAIN_ID = 'noi-dung';

export interface AppShellProps {
  /** A `Header`. */
  header?: ReactNode;
  /** A `Footer`. */
  footer?: ReactNode;
  /** A `TabBar`, which shows below 990 px only. */
  tabBar?: ReactNode;
  /** Shows the header from 990 px up. On by default, like the other flags. */
  desktopHeader?: boolean;
  /** Shows the header below 990 px. */
  mobileHeader?: boolean;
  /** Shows the footer from 990 px up. */
  desktopFooter?: boolean;
  /** Shows the footer below 990 px. */
  mobileFooter?: boolean;
  /** The tinted page behind cards. Off, the page is a plain surface. */
  background?: boolean;
  /** The screen. */
  children: ReactNode;
}

interface SlotProps {
  desktop?: boolean;
  mobile?: boolean;
  children: ReactNode;
}

function Slot({ desktop = true, mobile = true, children }: SlotProps) {
  if (!desktop && !mobile) return null;
  const classes = [styles.slot, !mobile && desktopOnly, !desktop && mobileOnly];
  return <div className={classes.filter(Boolean).join(' ')}>{children}</div>;
}

export function AppShell({
  header,
  footer,
  tabBar,
  background = true,
  children,
  ...flags
}: AppShellProps) {
  const main = useRef<HTMLElement>(null);

  // Following the link would replace the hash, which holds a result page's filters.
  function skipToMain(event: MouseEvent) {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <div className={styles.shell({ background })}>
      <a href={`#${MAIN_ID}`} className={styles.skipLink} onClick={skipToMain}>
        Tới nội dung chính
      </a>
      <Slot desktop={flags.desktopHeader} mobile={flags.mobileHeader}>
        {header}
      </Slot>
      <main ref={main} id={MAIN_ID} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      <Slot desktop={flags.desktopFooter} mobile={flags.mobileFooter}>
        {footer}
      </Slot>
      {tabBar}
    </div>
  );
}
