import { getPostingConfig, useCall } from '@chophien/api';
import {
  dataOf,
  draftOf,
  type EditableListing,
  POSTING_STEPS,
  type Self,
  vietnamYear,
} from '@chophien/domain';
import { useNow } from '@chophien/ui';
import { useActor } from '@xstate/react';
import { useEffect, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useRuntime } from '../runtime/runtime';
import { createPosting } from './createPosting';
import { draftStore } from './draftStore';
import { useRecovery } from './useRecovery';
import { useStepHistory } from './useStepHistory';

/** Runs the posting machine for a new listing or a `saved` one, and keeps its draft in the browser. */
export function useWizard(self: Self, saved?: EditableListing) {
  const { client, storage, host } = useRuntime();
  const year = vietnamYear(useNow());

  const [drafts] = useState(() => draftStore(storage, self.id, saved?.id));
  const [files] = useState(() => new Map<string, File>());
  const [machine] = useState(() => createPosting(client, files));
  const [input] = useState(() => ({
    draft: drafts.read(),
    requestId: uuid(),
    contactName: self.full_name,
    year,
    saved,
  }));
  const [snapshot, send, actor] = useActor(machine, { ...host.actorOptions, input });
  useRecovery(actor);

  useEffect(() => {
    let ownId = input.draft?.request_id;
    return actor.subscribe(({ context }) => {
      const draft = draftOf(context);
      ownId = draft?.request_id ?? ownId;
      // A draft that another tab has stored meanwhile is not this tab's to remove.
      if (draft || drafts.read()?.request_id === ownId) drafts.write(draft);
    }).unsubscribe;
  }, [actor, input, drafts]);

  // What was read first may have come from the cache.
  useEffect(() => {
    if (saved) send({ type: 'savedLoaded', saved });
  }, [saved, send]);

  const categoryId = snapshot.context.values.category_id;
  const config = useCall(getPostingConfig, categoryId === null ? null : { id: categoryId });
  const loaded = dataOf(config);
  useEffect(() => {
    if (loaded) send({ type: 'configLoaded', config: loaded });
  }, [loaded, send]);

  // An edit opens on the details, so Back leaves from there.
  const steps = POSTING_STEPS.slice(saved ? 1 : 0);
  const depthOf = ({ context: { step, posted } }: typeof snapshot) =>
    posted ? 0 : Math.max(0, steps.indexOf(step));

  useStepHistory(depthOf(snapshot), (depth) => {
    const { step, values } = snapshot.context;
    const target = steps[depth];
    if (target && depth < depthOf(snapshot)) send({ type: 'goTo', step: target });
    else if (step === 'category' && values.category_id !== null) {
      send({ type: 'chooseCategory', id: values.category_id });
    } else send({ type: 'next' });
    return depthOf(actor.getSnapshot());
  });

  function addPhotos(picked: File[]) {
    const described = picked.map((file) => {
      const key = uuid();
      files.set(key, file);
      return { key, name: file.name, size: file.size };
    });
    send({ type: 'photo.add', files: described });
  }

  return {
    snapshot,
    send,
    actor,
    config,
    addPhotos,
    restart: () => send({ type: 'restart', requestId: uuid() }),
  };
}
