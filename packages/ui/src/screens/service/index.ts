export * from './PricesScreen/PricesScreen';
