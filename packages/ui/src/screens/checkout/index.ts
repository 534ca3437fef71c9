export * from './BuyServiceScreen/BuyServiceScreen';
export * from './CheckoutPanel/CheckoutPanel';
export * from './PlansScreen/PlansScreen';
