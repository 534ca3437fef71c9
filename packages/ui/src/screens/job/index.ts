export * from './JobCard/JobCard';
export * from './JobList/JobList';
