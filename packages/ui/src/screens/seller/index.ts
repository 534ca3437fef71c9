export * from './SellerScreen/SellerScreen';
