import { readFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { renderToString } from 'react-dom/server';
import { ResultsScreen } from '../../packages/ui/src/screens/search/ResultsScreen/ResultsScreen';

// The yardstick: the results screen from a file of props, with no shell, calls, middleware or database.

const [port, propsFile = ''] = process.argv.slice(2);
const props = JSON.parse(readFileSync(propsFile, 'utf8'));
const favorites = { ids: new Set<number>(), onToggle() {} };

const app = new Hono().get('/', (c) =>
  c.html(`<!doctype html>${renderToString(<ResultsScreen {...props} favorites={favorites} />)}`),
);
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(port) });
