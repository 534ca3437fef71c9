import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { createContext, type PropsWithChildren, useEffect, useSyncExternalStore } from 'react';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import type { ThemeName } from '../../theme/palette';
import { storybookTheme } from '../storybookTheme';
import { docs } from './page.css';

const THEMES = { light: storybookTheme('light'), dark: storybookTheme('dark') };

export const DocsThemeContext = createContext<ThemeName>('light');

function useToolbarTheme({ channel }: DocsContainerProps['context']): ThemeName {
  return useSyncExternalStore(
    (notify) => {
      channel.on(GLOBALS_UPDATED, notify);
      return () => channel.off(GLOBALS_UPDATED, notify);
    },
    () => {
      const [update] = channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS) ?? [];
      return (update?.userGlobals ?? update?.globals)?.theme === 'dark' ? 'dark' : 'light';
    },
  );
}

/** Makes a documentation page follow the toolbar's theme, as the stories do. */
export default function ThemedDocs({ context, children }: PropsWithChildren<DocsContainerProps>) {
  const theme = useToolbarTheme(context);

  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <DocsContainer context={context} theme={THEMES[theme]}>
      <DocsThemeContext value={theme}>
        <div className={docs}>{children}</div>
      </DocsThemeContext>
    </DocsContainer>
  );
}
