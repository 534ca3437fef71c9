import { getPostingConfig, useCall } from '@chophien/api';
import {
  dataOf,
  draftOf,
  POSTING_FAILURE_CODE,
  type Self,
  STORAGE_KEY,
  savedDraftSchema,
  vietnamYear,
} from '@chophien/domain';
import { useNow } from '@chophien/ui';
import { useActor } from '@xstate/react';
import { useEffect, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useRuntime } from '../runtime/runtime';
import { createPosting } from './createPosting';

/** Runs the posting machine for an account, and keeps its draft in the browser. */
export function useWizard(self: Self) {
  const { client, storage, host } = useRuntime();
  const year = vietnamYear(useNow());
  const draftKey = STORAGE_KEY.draftPrefix + self.id;

  const [files] = useState(() => new Map<string, File>());
  const [machine] = useState(() => createPosting(client, files));
  const [input] = useState(() => ({
    draft: storage.readJson(draftKey, savedDraftSchema),
    requestId: uuid(),
    contactName: self.full_name,
    year,
  }));
  const [snapshot, send, actor] = useActor(machine, { ...host.actorOptions, input });

  useEffect(() => {
    let ownId = input.draft?.request_id;
    return actor.subscribe(({ context }) => {
      const draft = draftOf(context);
      ownId = draft?.request_id ?? ownId;
      // A draft that another tab has stored meanwhile is not this tab's to remove.
      if (draft || storage.readJson(draftKey, savedDraftSchema)?.request_id === ownId) {
        storage.writeJson(draftKey, draft);
      }
    }).unsubscribe;
  }, [actor, input, storage, draftKey]);

  const { failure } = snapshot.context;
  useEffect(() => {
    if (failure?.code === POSTING_FAILURE_CODE.alreadyPosted)
      send({ type: 'renew', requestId: uuid() });
  }, [failure, send]);

  const categoryId = snapshot.context.values.category_id;
  const config = useCall(getPostingConfig, categoryId === null ? null : { id: categoryId });
  const loaded = dataOf(config);
  useEffect(() => {
    if (loaded) send({ type: 'configLoaded', config: loaded });
  }, [loaded, send]);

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
    config,
    addPhotos,
    restart: () => send({ type: 'restart', requestId: uuid() }),
  };
}
