export { sampleProjects, sampleStreets } from './places/sites';
