import { FAILURE_CODE, FailureError, invalidFields, MESSAGES } from '@chophien/domain';
import { useSite } from '../site/site';
import type { PostingActor } from './createPosting';

/** The parser carries the whole catalog, so only those who paste load it. */
function loadParser() {
  return import('@chophien/domain/paste').catch(() => {
    throw new FailureError({ code: FAILURE_CODE.offline, message: MESSAGES.offline });
  });
}

export function usePasting(actor: PostingActor) {
  const { cities } = useSite().directory;
  const current = () => actor.getSnapshot().context;

  async function pasteAd(text: string) {
    const { readPastedAd } = await loadParser();
    const ad = readPastedAd(text, { cities });
    if (ad.title === '') {
      throw new FailureError(invalidFields({ text: 'Bạn chưa dán nội dung tin.' }));
    }
    actor.send({ type: 'paste', ad });
  }

  /** A pasted ad is read again as one of the chosen kind, whose form has other questions. */
  async function chooseCategory(categoryId: number) {
    const { values, toCheck } = current();
    actor.send({ type: 'chooseCategory', id: categoryId });
    if (!toCheck.includes('body') || categoryId === values.category_id) return;

    // Without the parser, the seller fills in the new form by hand.
    const parser = await loadParser().catch(() => null);
    if (parser && current().values.category_id === categoryId) {
      actor.send({ type: 'paste', ad: parser.readPastedAd(values.body, { cities, categoryId }) });
    }
  }

  return { pasteAd, chooseCategory };
}
