import '@chophien/ui/styles';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { startMocks } from './mocks.js';

await startMocks();

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
