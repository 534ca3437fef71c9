import type { NetworkCondition } from '@chophien/api/mocks';

const USERS = { guest: 'Guest', user: 'Logged in', expired: 'Expired token' };

export const NETWORKS: Record<NetworkCondition, string> = {
  normal: 'Normal network',
  slow: 'Slow network',
  offline: 'Offline',
  serverErrors: 'Server errors',
};

export interface FlowGlobals {
  user: keyof typeof USERS;
  network: NetworkCondition;
}

/** Story globals that fix both switches, which a story with a play function must do. */
export function pin(user: FlowGlobals['user'], network: NetworkCondition = 'normal'): FlowGlobals {
  return { user, network };
}

function toolbarSwitch(description: string, icon: 'user' | 'globe', titles: object) {
  const items = Object.entries(titles).map(([value, title]) => ({ value, title }));
  return { description, toolbar: { icon, items, dynamicTitle: true } };
}

export const flowGlobalTypes = {
  user: toolbarSwitch('Who is logged in when a flow starts', 'user', USERS),
  network: toolbarSwitch('How the network behaves in a flow', 'globe', NETWORKS),
};
