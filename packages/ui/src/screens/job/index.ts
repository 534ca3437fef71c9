export * from './JobCard/JobCard';
export * from './JobList/JobList';
export * from './JobsScreen/JobsScreen';
