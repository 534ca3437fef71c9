import type { Meta, StoryObj } from '@storybook/react-vite';
import { setupWorker } from 'msw/browser';
import { mswLoader } from 'msw-storybook-addon/csf3';
import { lazy } from 'react';
import type { AnyStateMachine } from 'xstate';
import { FlowApp } from './FlowApp';
import { type FlowArgs, runFlow } from './runFlow';
import { settled } from './steps';

// No story needs the documentation blocks or the layout engine.
const FlowPage = lazy(() => import('../page/FlowPage'));

export type FlowStory = StoryObj<FlowArgs>;

interface FlowDescription {
  machine: AnyStateMachine;
  /** Where its stories start. */
  address: string;
  /** Opens its page. Storybook would turn a doc comment on the meta into `parameters`, over these. */
  summary: string;
}

/** Everything in the meta of a machine's stories but its title and tags, which must be literal. */
export function flowMeta({ machine, address, summary }: FlowDescription): Meta<FlowArgs> {
  return {
    args: { address },
    parameters: {
      layout: 'fullscreen',
      controls: { disable: true },
      docs: { description: { component: summary }, page: () => <FlowPage machine={machine} /> },
    },
    loaders: [mswLoader(() => setupWorker())],
    beforeEach: (context) => runFlow(machine, context),
    render: (_, { flow, globals }) => <FlowApp key={globals.user} flow={flow} />,
    afterEach: ({ flow }) => settled(flow),
  };
}
