export * from './CampaignsScreen/CampaignsScreen';
export * from './CouponsScreen/CouponsScreen';
