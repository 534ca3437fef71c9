import { defineConfig } from 'drizzle-kit';

// drizzle-kit runs these files as CommonJS, so for a foreign key one tables.ts imports another
// directly, not through its module's index.
export default defineConfig({
  dialect: 'postgresql',
  schema: './src/**/tables.ts',
  out: './migrations',
});
