export { addBannedWord, changeBannedWord, listBannedWords, removeBannedWord } from './bannedWords';
export { screeningJobs } from './catchUp';
export { forgetListings, recordScreening, settleFlaggedWords } from './record';
export { screenListing } from './screen';
export { screenings } from './tables';
