export * from './DistrictPricesCard/DistrictPricesCard';
export * from './PropertyHomeScreen/PropertyHomeScreen';
