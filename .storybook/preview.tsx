import '@chophien/ui/styles';
import { SAMPLE_NOW } from '@chophien/domain/samples';
import { type AnchorProps, UiProvider } from '@chophien/ui';
import type { Preview } from '@storybook/react-vite';
import { lazy } from 'react';
import { action } from 'storybook/actions';
import { configure } from 'storybook/test';
import { VIEWPORT_WIDTHS } from '../packages/ui/src/stories/viewportWidths';
import { checkGuards, startGuards } from './guards';
import { addChromaticModes } from './modes';

// Storybook's documentation blocks are large, and no story needs them.
const ThemedDocs = lazy(() => import('../packages/ui/src/docs/page/ThemedDocs'));
const GuidePage = lazy(() => import('../packages/ui/src/docs/page/GuidePage'));

const viewports = Object.fromEntries(
  Object.entries(VIEWPORT_WIDTHS)
    .sort(([, a], [, b]) => a - b)
    .map(([name, width]) => [
      name,
      { name: `${name} (${width} px)`, styles: { width: `${width}px`, height: '844px' } },
    ]),
);

/** Reports where a link leads, instead of leaving the story. */
function StoryLink({ onClick, ...props }: AnchorProps) {
  return (
    <a
      {...props}
      href={props.href}
      onClick={(event) => {
        onClick?.(event);
        event.preventDefault();
        action('link')(props.href);
      }}
    />
  );
}

/** Nobody reads a test's passes, and the contrast guard runs that rule in both themes. */
const A11Y_IN_TESTS = {
  options: { resultTypes: ['violations'] },
  config: { rules: [{ id: 'color-contrast', enabled: false }] },
};

/**
 * Events go to React as they do in the built Storybook. With `act` around them, a dialog that took the
 * focus from a closing menu could stop all further updates, in later stories too.
 */
function dispatchWithoutAct() {
  configure({ eventWrapper: (dispatch) => dispatch() });
}

const preview: Preview = {
  globalTypes: {
    theme: {
      description: 'Colour theme',
      toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: 'light' },
  parameters: {
    a11y: { test: 'error', ...(import.meta.env.VITEST_STORYBOOK && A11Y_IN_TESTS) },
    isTestRun: Boolean(import.meta.env.VITEST_STORYBOOK),
    backgrounds: { disable: true },
    docs: { container: ThemedDocs, page: GuidePage },
    options: {
      storySort: {
        method: 'alphabetical',
        order: [
          'Introduction',
          'State catalogue',
          'Wording',
          'Tokens',
          ['Colours', 'Type', 'Space', 'Radii', 'Breakpoints', 'Motion'],
          'Primitives',
          'Forms',
          'Components',
          'Screens',
          'Flows',
        ],
      },
    },
    viewport: { options: viewports },
  },
  argsEnhancers: [addChromaticModes],
  beforeEach: [dispatchWithoutAct, startGuards],
  afterEach: [checkGuards],
  decorators: [
    (Story, { globals }) => {
      document.documentElement.lang = 'vi';
      document.documentElement.dataset.theme = globals.theme;
      return (
        <UiProvider link={StoryLink} now={SAMPLE_NOW}>
          <Story />
        </UiProvider>
      );
    },
  ],
};

export default preview;
