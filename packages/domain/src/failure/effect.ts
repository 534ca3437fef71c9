import { fromPromise } from 'xstate';

/** Declares an effect of a machine. The app supplies the real one with `provide()`. */
export function effect<Output, Input>(name: string) {
  return fromPromise<Output, Input>(() => Promise.reject(new Error(`No ${name} was provided`)));
}
