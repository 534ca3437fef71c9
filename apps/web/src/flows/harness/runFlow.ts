import { SECOND_MS } from '@chophien/domain';
import type { StoryContext } from '@storybook/react-vite';
import type {} from 'msw-storybook-addon/types';
import type { AnyStateMachine } from 'xstate';
import { ROUTES } from '../../routes';
import { footer, header } from '../../shell/parts';
import { feedPanel } from '../panel/feedPanel';
import { createFlow, type Flow } from './flow';
import type { FlowGlobals } from './toolbar';

export interface FlowArgs {
  /** The address that the tab opens. */
  address: string;
  /** Sets the scene, once, before the app starts. */
  prepare?: (flow: Flow) => void;
}

type Context = StoryContext<FlowArgs>;

let running: (FlowGlobals & { flow: Flow; stop(): void }) | undefined;

async function start(machine: AnyStateMachine, context: Context) {
  const { args, globals, msw } = context;
  const { user, network } = globals;
  const isPlayed = context.playFunction !== undefined;
  if (isPlayed && !(context.storyGlobals.user && context.storyGlobals.network)) {
    throw new Error('A flow with a play function must fix the toolbar: add `globals: pin(…)`');
  }
  if (context.parameters.layout !== 'fullscreen') {
    throw new Error(
      'The parameters of flowMeta() were replaced: is there a doc comment on the meta?',
    );
  }

  // With every page's code at hand, no step of a story waits for the bundler.
  const modules = [header, footer, ...ROUTES.map(({ module }) => module)];
  await Promise.all(modules.map((module) => module.load()));
  await msw.start({
    quiet: true,
    // The worker also sees modules and fonts. The story guards fail an unanswered call.
    onUnhandledRequest: 'bypass',
    serviceWorker: { url: './mockServiceWorker.js' },
  });

  const flow = createFlow({ machine, address: args.address, user, network, isPlayed });
  args.prepare?.(flow);
  const stopFeeding = feedPanel(flow);
  const ticking = isPlayed ? undefined : setInterval(() => flow.skip(SECOND_MS), SECOND_MS);

  function stop() {
    clearInterval(ticking);
    stopFeeding();
    flow.tab.traffic.close();
    msw.stop();
  }
  return { flow, user, network, stop };
}

function stopRunning() {
  running?.stop();
  running = undefined;
}

/**
 * Gives a story its `flow`. Storybook calls this again on any change in the toolbar: another user
 * starts the flow over, while another network or theme meets it where it is.
 */
export async function runFlow(machine: AnyStateMachine, context: Context) {
  const { user, network } = context.globals;
  if (running?.user !== user) stopRunning();
  running ??= await start(machine, context);

  const { flow } = running;
  context.msw.use(...flow.server.handlers);
  if (running.network !== network) flow.setNetwork(network);
  running.network = network;

  context.flow = flow;
  return stopRunning;
}
