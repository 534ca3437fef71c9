// The one entry point that the app does not use, so that its types are checked too.
export * from '@chophien/api/contract';
