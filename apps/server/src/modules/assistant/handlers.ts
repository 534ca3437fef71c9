import { composeDescriptions } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { gatherFacts } from './facts';
import { suggest } from './suggest';

export const assistantHandlers = {
  async suggestDescriptions({ keywords }, context) {
    const facts = await gatherFacts(context, keywords);
    return suggest(context, { kind: 'seller', facts }, composeDescriptions(facts));
  },
} satisfies Partial<Handlers>;
