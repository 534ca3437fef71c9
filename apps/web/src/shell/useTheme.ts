import { STORAGE_KEY } from '@chophien/domain';
import { usePreference } from '../runtime/usePreference';

export function useTheme() {
  const [theme, store] = usePreference(STORAGE_KEY.theme, ['system', 'light', 'dark']);

  function onThemeChange(next: typeof theme) {
    store(next);
    if (next === 'system') delete document.documentElement.dataset.theme;
    else document.documentElement.dataset.theme = next;
  }

  return { theme, onThemeChange };
}
