import { addons } from 'storybook/manager-api';
import { registerFlowPanel } from '../apps/web/src/flows/panel/register';
import { storybookTheme } from '../packages/ui/src/docs/storybookTheme';

addons.setConfig({ theme: storybookTheme('light') });
registerFlowPanel();
