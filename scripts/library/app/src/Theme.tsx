import { type ThemeChoice, ThemeSwitch } from '@chophien/ui';
import { useState } from 'react';

export function Theme() {
  const [theme, setTheme] = useState<ThemeChoice>('system');

  function choose(choice: ThemeChoice) {
    if (choice === 'system') delete document.documentElement.dataset.theme;
    else document.documentElement.dataset.theme = choice;
    setTheme(choice);
  }

  return <ThemeSwitch value={theme} onChange={choose} />;
}
