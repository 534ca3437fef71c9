export * from './checkoutContext';
export * from './checkoutMachine';
export * from './choice';
export * from './rules';
export * from './storedCheckout';
export * from './urls';
