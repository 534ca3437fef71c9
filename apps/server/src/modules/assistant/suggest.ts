import { composeSeekerDescriptions, type SeekerWishes, seekerFactsOf } from '@chophien/domain';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { askModel, type Subject } from './model';
import { takeTurn } from './quota';

interface Suggestions {
  items: string[];
  source: 'ai' | 'template';
}

/** The model's descriptions if there is one, a turn is left and it answers; else the templates. */
export async function suggest(
  context: RequestContext<Caller>,
  subject: Subject,
  templates: string[],
): Promise<Suggestions> {
  const { assistant } = context.settings;
  if (assistant && (await takeTurn(context, context.user.id, assistant.dailyLimit))) {
    const result = await askModel(assistant, subject);
    if ('items' in result) return { items: result.items, source: 'ai' };
    context.log.warn(result, 'The model gave no descriptions');
  }
  return { items: templates, source: 'template' };
}

export function suggestForSeeker(context: RequestContext<Caller>, wishes: SeekerWishes) {
  const facts = seekerFactsOf(wishes);
  return suggest(context, { kind: 'seeker', facts }, composeSeekerDescriptions(wishes));
}
