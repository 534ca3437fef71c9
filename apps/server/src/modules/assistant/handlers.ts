import { composeDescriptions } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { gatherFacts } from './facts';
import { askModel } from './model';
import { takeTurn } from './quota';

export const assistantHandlers = {
  async suggestDescriptions({ keywords }, context) {
    const { assistant } = context.settings;
    const facts = await gatherFacts(context, keywords);

    if (assistant && (await takeTurn(context, context.user.id, assistant.dailyLimit))) {
      const result = await askModel(assistant, facts);
      if ('items' in result) return { items: result.items, source: 'ai' };
      context.log.warn(result, 'The model gave no descriptions');
    }
    return { items: composeDescriptions(facts), source: 'template' };
  },
} satisfies Partial<Handlers>;
