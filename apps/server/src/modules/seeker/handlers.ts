import type { Handlers } from '../../platform/http/handler';

export const seekerHandlers = {} satisfies Partial<Handlers>;
