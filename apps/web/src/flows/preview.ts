import type { Preview } from '@storybook/react-vite';
import { proveClaims } from './coverage/proveClaims';
import { flowGlobalTypes, pin } from './harness/toolbar';

/** What flows add to every story. It must not import the app, which most stories do not need. */
const preview: Preview = {
  globalTypes: flowGlobalTypes,
  initialGlobals: { ...pin('guest') },
  afterEach: proveClaims,
};

export default preview;
