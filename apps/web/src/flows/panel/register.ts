import { createElement } from 'react';
import { STORY_PREPARED } from 'storybook/internal/core-events';
import { addons, types } from 'storybook/manager-api';
import { machineOf } from '../coverage/tags';
import { FlowPanel } from './FlowPanel';

const ADDON_ID = 'chophien/flow';
const PANEL_ID = `${ADDON_ID}/panel`;

export function registerFlowPanel() {
  addons.register(ADDON_ID, (api) => {
    addons.add(PANEL_ID, {
      type: types.PANEL,
      title: 'Machine',
      render: ({ active }) => (active ? createElement(FlowPanel) : null),
    });

    // It opens on coming to the flows, and then leaves the choice of panel alone.
    let wasInFlow = false;
    api.on(STORY_PREPARED, () => {
      const isInFlow = machineOf(api.getCurrentStoryData()?.tags ?? []) !== undefined;
      if (isInFlow && !wasInFlow) api.setSelectedPanel(PANEL_ID);
      wasInFlow = isInFlow;
    });
  });
}
