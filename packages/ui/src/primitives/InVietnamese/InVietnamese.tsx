import type { ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { ARIA_STRINGS } from './strings';

const LOCALE = 'vi-VN';

// React Aria's own `LocalizedStringProvider` fills these two globals with an inline script, which
// our CSP refuses. Here they are set only on pages that use a control wrapped in this component.
Object.assign(globalThis, {
  [Symbol.for('react-aria.i18n.locale')]: LOCALE,
  [Symbol.for('react-aria.i18n.strings')]: ARIA_STRINGS,
});

/** Goes around every React Aria control that has labels or announcements of its own. */
export function InVietnamese({ children }: { children: ReactNode }) {
  return <I18nProvider locale={LOCALE}>{children}</I18nProvider>;
}
