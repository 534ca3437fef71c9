import { spawn } from 'node:child_process';
import { createServer } from 'vite';

// Vite serves the pages on PORT, and passes the rest to the server on the next port.
const port = Number(process.env.PORT ?? 3000);
const api = `http://127.0.0.1:${port + 1}`;

const server = spawn(process.execPath, ['--watch', '--import', 'tsx', 'apps/server/src/main.ts'], {
  stdio: 'inherit',
  env: { ...process.env, PORT: String(port + 1) },
});
process.on('exit', () => server.kill());

const vite = await createServer({
  configFile: 'apps/web/vite.config.ts',
  server: { port, strictPort: true, proxy: { '^/(api|media|dev)/': api, '/healthz': api } },
});
await vite.listen();
console.log(`Pages with hot reloading are at http://localhost:${port}`);
