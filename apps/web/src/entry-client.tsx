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

async function hydrate() {
  const state: PageState = JSON.parse(element(STATE_ID).textContent);
  await loadPage(location.pathname);
  // A transition is rendered in slices, between which the browser can answer a tap.
  startTransition(() => {
    hydrateRoot(
      element(ROOT_ID),
      <App runtime={createRuntime(browserHost(), { bases: state.apiBases })} state={state}>
        <BrowserRouter>
          <Pages />
        </BrowserRouter>
      </App>,
    );
  });
}

void hydrate();
