import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // On the server too, Vite has to load the stylesheets and pictures that the components import.
  ssr: { noExternal: ['@chophien/ui'] },
});
