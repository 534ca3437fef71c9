export { ListingCard } from '@chophien/ui';
