import '@vitejs/plugin-react/preamble';
import '@chophien/ui/styles';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App';
import { type PageState, ROOT_ID, STATE_ID } from './document/pageState';
import { ConnectionContext, createConnection } from './offline/connection';
import { offlinePages } from './offline/lazyPages';
import { startOffline } from './offline/startOffline';
import { loadPage, Pages } from './Pages';
import { browserHost } from './runtime/host';
import { createRuntime } from './runtime/runtime';
import { footer, header } from './shell/parts';

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** In many short tasks, between which the browser can answer a tap. */
async function hydrate() {
  await nextTask();
  const state: PageState = JSON.parse(element(STATE_ID).textContent);
  const isShell = state.isShell === true;
  const connection = createConnection({
    build: import.meta.url,
    isShell,
    loadPages: offlinePages.load,
  });
  window.addEventListener('vite:preloadError', connection.onLostCode);
  if (isShell) await Promise.all([offlinePages.load(), header.load(), footer.load()]);
  else await loadPage(location.pathname);
  await nextTask();

  const runtime = createRuntime(browserHost(), { bases: state.apiBases });
  const app = (
    <ConnectionContext value={connection}>
      <App runtime={runtime} state={isShell ? { ...state, now: Date.now() } : state}>
        <BrowserRouter>
          <Pages />
        </BrowserRouter>
      </App>
    </ConnectionContext>
  );
  if (isShell) createRoot(element(ROOT_ID)).render(app);
  else startTransition(() => void hydrateRoot(element(ROOT_ID), app));
  startOffline(runtime, connection);
}

void hydrate();
