packages:
  - packages/*
  - apps/*
  - bench
  - e2e

# Lets `npm start` and `npm test` install on a fresh clone, and skip it afterwards.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
  msw: false
  sharp: false

# dependency-cruiser finds no modules under TypeScript 7, so it gets a compiler of its own.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3

# The root package.json repeats some of these in full, because npm must be able to read it.
catalog:
  "@types/react": ^19.2.0
  "@types/react-dom": ^19.2.0
  "@xstate/react": ~6.1.0
  msw: ~2.15.0
  react: ~19.3.0
  react-dom: ~19.3.0
  sharp: ~0.35.0
  swr: ~2.5.0
  xstate: ~5.33.0
  zod: ~4.6.0

# Lets the root's Storybook and scripts import the packages, with no `workspace:` in its package.json.
publicHoistPattern:
  - "@chophien/*"
