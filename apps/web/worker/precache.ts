import { OFFLINE_SHELL_PATH } from '@chophien/domain';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';

/** Given by the build: the files of the offline pages, and those of them that their HTML names. */
declare const OFFLINE_FILES: { all: string[]; inHtml: string[] };

const { all, inHtml } = OFFLINE_FILES;

/** During a deploy, the shell may come from a server that has another build. */
async function isOfThisBuild(shell: Response): Promise<boolean> {
  const html = await shell.clone().text();
  return inHtml.every((url) => html.includes(url));
}

export function precacheOfflinePages() {
  addPlugins([
    {
      // A refusal fails the installation. The last worker serves on, and the next page tries again.
      async cacheWillUpdate({ request, response }) {
        const isShell = new URL(request.url).pathname === OFFLINE_SHELL_PATH;
        return response.ok && (!isShell || (await isOfThisBuild(response))) ? response : null;
      },
    },
  ]);
  precacheAndRoute([
    // Without a revision, a file that the first page has loaded comes from the browser's cache.
    ...all.map((url) => ({ url, revision: null })),
    { url: OFFLINE_SHELL_PATH, revision: inHtml.join() },
  ]);
}
