export * from './PromotionCards/PromotionCards';
