import '@vitejs/plugin-react/preamble';
import '@chophien/ui/styles';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './App';
import { type PageState, ROOT_ID, STATE_ID } from './document/pageState';
import { loadPage, Pages } from './Pages';
import { browserHost } from './runtime/host';
import { createRuntime } from './runtime/runtime';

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
  await loadPage(location.pathname);
  await nextTask();
  const runtime = createRuntime(browserHost(), { bases: state.apiBases });
  startTransition(() => {
    hydrateRoot(
      element(ROOT_ID),
      <App runtime={runtime} state={state}>
        <BrowserRouter>
          <Pages />
        </BrowserRouter>
      </App>,
    );
  });
}

void hydrate();
