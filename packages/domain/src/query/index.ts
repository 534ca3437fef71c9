export { saysByOwner } from './byOwner';
export { completionsOf, hasTypedAccents, startsAsTyped } from './complete';
export { type FactSource, type Facts, readFacts } from './facts';
export type { Guess, Range } from './guess';
export { createLexicon, type Lexicon, type QueryCatalog } from './lexicon';
export { type ParsedQuery, parseQuery } from './parse';
export { findPhrases, indexPhrases, type Phrases } from './phrases';
export { createGazetteer, type Gazetteer, type QueryPlace } from './places';
export { isSyllable } from './syllable';
export { beforeTelex, fromTelex, isSurelyTelex } from './telex';
export {
  accentTerms,
  figureTerms,
  type Need,
  needsOf,
  pairTerms,
  phraseTerms,
  textTerms,
  titleTerms,
} from './terms';
export { isWithinSlips, oneSlipFrom } from './typos';
export { vehicleFact } from './vehicles';
export { runsOutside, type Span, textOf, textWithout, toWords, type Word } from './words';
