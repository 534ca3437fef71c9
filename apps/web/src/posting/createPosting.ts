import { type ApiClient, createListing, updateListing, uploadPhoto } from '@chophien/api';
import { postingMachine, toFailure, type UploadEvent } from '@chophien/domain';
import { type ActorRefFrom, fromCallback, fromPromise } from 'xstate';
import { shrinkPhoto } from './shrinkPhoto';

export type PostingActor = ActorRefFrom<typeof postingMachine>;

/** The wizard with its effects. The machine knows picked files by their keys in `files`. */
export function createPosting(client: ApiClient, files: ReadonlyMap<string, File>) {
  return postingMachine.provide({
    actors: {
      submitListing: fromPromise(({ input: { edits, ...posting } }) =>
        edits
          ? client.load(updateListing, { ...posting, ...edits })
          : client.load(createListing, { ...posting, beyond_quota: true }),
      ),
      uploadPhoto: fromCallback<UploadEvent, { key: string }>(({ input: { key }, sendBack }) => {
        const picked = files.get(key);
        if (!picked) throw new Error(`No file was picked under ${key}`);
        const upload = new AbortController();
        const onProgress = (progress: number) =>
          sendBack({ type: 'upload.progress', key, progress });

        shrinkPhoto(picked)
          .then((file) => client.load(uploadPhoto, { file }, { signal: upload.signal, onProgress }))
          .then(
            (photo) => sendBack({ type: 'upload.done', key, photo }),
            (error: unknown) => sendBack({ type: 'upload.failed', key, failure: toFailure(error) }),
          );
        return () => upload.abort();
      }),
    },
  });
}
