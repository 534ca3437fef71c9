export { applyToJob } from './apply';
export { seekerHandlers } from './handlers';
export { seekerJobs } from './jobs';
export { seekerPersonalData } from './personalData';
export { loadSeekerProfiles, saveSeekerProfile } from './profiles';
export { applications, seekerProfiles } from './tables';
