// Runs in Node: loads a listing over MSW, and prints its card as HTML.
import { ApiProvider, createClient, createPreloader, getListing } from '@chophien/api';
import { exampleHandlers } from '@chophien/api/mocks';
import { setupServer } from 'msw/node';
import { renderToString } from 'react-dom/server';
import { Listing } from '../src/Listing.js';

setupServer(...exampleHandlers).listen({ onUnhandledRequest: 'error' });

const client = createClient({ bases: { listing: 'http://example.test/api/listing' } });
const { seeds, preload } = createPreloader(client);
await preload(getListing, { id: 1 });

console.log(
  renderToString(
    <ApiProvider client={client} seeds={seeds}>
      <Listing id={1} />
    </ApiProvider>,
  ),
);
