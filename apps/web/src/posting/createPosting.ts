import { type ApiClient, createListing, uploadPhoto } from '@chophien/api';
import { postingMachine, toFailure, type UploadEvent } from '@chophien/domain';
import { fromCallback, fromPromise } from 'xstate';

/** The wizard with its effects. The machine knows picked files by their keys in `files`. */
export function createPosting(client: ApiClient, files: ReadonlyMap<string, File>) {
  return postingMachine.provide({
    actors: {
      submitListing: fromPromise(({ input }) => client.load(createListing, input)),
      uploadPhoto: fromCallback<UploadEvent, { key: string }>(({ input: { key }, sendBack }) => {
        const file = files.get(key);
        if (!file) throw new Error(`No file was picked under ${key}`);
        const upload = new AbortController();
        const onProgress = (progress: number) =>
          sendBack({ type: 'upload.progress', key, progress });

        client.load(uploadPhoto, { file }, { signal: upload.signal, onProgress }).then(
          (photo) => sendBack({ type: 'upload.done', key, photo }),
          (error: unknown) => sendBack({ type: 'upload.failed', key, failure: toFailure(error) }),
        );
        return () => upload.abort();
      }),
    },
  });
}
