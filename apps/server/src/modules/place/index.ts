export { describePlace, type ListingPlace } from './describe';
export { DIRECTORY, resultsUrl } from './directory';
export { placeHandlers } from './handlers';
export { listCities, listProvinces, newWardsOf, wardsOf } from './lists';
export { MAX_PLACE_LENGTH, parsePlace } from './parse/parsePlace';
export type { PlaceReading } from './parse/reading';
export { placePersonalData } from './personalData';
export { mayUseStreet, proposedNameOf, proposeStreet } from './proposals';
export { listQueryPlaces, namePlaceFilters } from './queryPlaces';
export { resolvePlace } from './resolve';
export {
  findLatestProjects,
  findProject,
  findStreet,
  namesOfSites,
  projectsOf,
  streetsOf,
} from './sites';
export { STARTER_PROJECTS } from './starter/projects';
export { STARTER_STREETS } from './starter/streets';
export { decideStreet, listProposedStreets } from './streetReview';
export type { Site } from './tables';
