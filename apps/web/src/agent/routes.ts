import { PATH } from '@chophien/domain';
import { lazyModule } from '../shell/lazyModule';
import type { Route } from '../shell/route';

const layout: Route['layout'] = {
  authRequired: true,
  dashboard: true,
  mobileFooter: false,
  tabBar: 'account',
};

export const agentRoutes: Route[] = [
  { path: PATH.agent, layout, module: lazyModule('AgentRoute', () => import('./AgentRoute')) },
  {
    path: PATH.members,
    layout,
    module: lazyModule('MembersRoute', () => import('./MembersRoute')),
  },
  {
    path: PATH.invitations,
    layout,
    module: lazyModule('InvitationsRoute', () => import('./InvitationsRoute')),
  },
];
