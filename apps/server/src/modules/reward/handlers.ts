import type { Handlers } from '../../platform/http/handler';

export const rewardHandlers = {} satisfies Partial<Handlers>;
